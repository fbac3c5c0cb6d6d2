/* The mouse, through its driver at INT 33h. */
#include "pc/dos/machine.h"

#include "pc/probe.h"

enum { RESET = 0, READ = 3, MOVE = 4, SET_X_RANGE = 7, SET_Y_RANGE = 8, MOTION = 11 };
enum { PRESENT = 0xFFFFu, BUTTONS = UC_MOUSE_LEFT | UC_MOUSE_RIGHT | UC_MOUSE_MIDDLE };

/* In 320-pixel modes a driver reports only even columns, so it is given two for each of ours. */
enum { X_SCALE = 2 };

typedef struct extent {
    unsigned width, height;
} extent;

static enum { UNTRIED, ABSENT, FOUND } driver;
static extent range;

static uc_regs call_driver(uint16_t function, unsigned cx, unsigned dx)
{
    uc_regs regs = {0};

    regs.ax = function;
    regs.cx = (uint16_t)cx;
    regs.dx = (uint16_t)dx;
    regs.si = UC_PROBE_OWN_CALL;
    uc_bare_interrupt(0x33, &regs);
    return regs;
}

static bool find_driver(void)
{
    uc_regs vector = {0};

    vector.ax = 0x3533;
    uc_bare_interrupt(0x21, &vector);
    return (vector.es || vector.bx) && call_driver(RESET, 0, 0).ax == PRESENT;
}

/* Leaves the index as it was: Mode X code often counts on that. */
static unsigned read_register(uint16_t port, uint8_t index)
{
    uint8_t before = uc_port_in(port), value;

    uc_port_out(port, index);
    value = uc_port_in(port + 1);
    uc_port_out(port, before);
    return value;
}

/* The driver knows only the BIOS's modes, so ask the card what it shows. */
static extent picture_size(void)
{
    unsigned overflow = read_register(UC_CRTC_INDEX, UC_CRTC_OVERFLOW);
    unsigned scan = read_register(UC_CRTC_INDEX, UC_CRTC_MAX_SCAN_LINE);
    unsigned last_line = read_register(UC_CRTC_INDEX, UC_CRTC_V_DISPLAY_END) |
                         (overflow & 0x02) << 7 | (overflow & 0x40) << 3;
    unsigned columns = read_register(UC_CRTC_INDEX, UC_CRTC_H_DISPLAY_END) + 1;
    extent size;

    size.width = columns * (read_register(UC_GC_INDEX, UC_GC_MODE) & 0x40 ? 4 : 8);
    size.height = (last_line + 1) / ((scan & 0x1F) + 1) >> (scan >> 7);
    return size;
}

/* It starts in the middle of each picture; but once it has been moved, it stays where it is. */
static void fit_range(extent size)
{
    static uc_regs middle;
    static bool placed, moved;
    uc_regs now = call_driver(READ, 0, 0);

    moved = moved || (placed && (now.cx != middle.cx || now.dx != middle.dx));
    call_driver(SET_X_RANGE, 0, size.width * X_SCALE - 1);
    call_driver(SET_Y_RANGE, 0, size.height - 1);
    if (moved)
        return;
    call_driver(MOVE, size.width / 2 * X_SCALE, size.height / 2);
    middle = call_driver(READ, 0, 0);
    placed = true;
}

void uc_mouse_mode_changed(void)
{
    range.width = 0;
}

void uc_mouse_prepare(void)
{
    extent size = picture_size();

    if (driver == UNTRIED)
        driver = find_driver() ? FOUND : ABSENT;
    if (driver == FOUND && (size.width != range.width || size.height != range.height))
        fit_range(size);
    range = size;
}

uc_mouse uc_mouse_read(void)
{
    uc_mouse mouse = {0};

    uc_mouse_prepare();
    mouse.x = (int)range.width / 2;
    mouse.y = (int)range.height / 2;
    if (driver == FOUND) {
        uc_regs regs = call_driver(READ, 0, 0);

        mouse.x = regs.cx / X_SCALE;
        mouse.y = regs.dx;
        mouse.buttons = regs.bx & BUTTONS;
    }
    return mouse;
}

uc_mouse uc_mouse_motion(void)
{
    static bool begun;
    uc_mouse mouse = uc_mouse_read();

    mouse.x = mouse.y = 0;
    if (driver == FOUND) {
        uc_regs regs = call_driver(MOTION, 0, 0);

        mouse.x = begun ? (int16_t)regs.cx : 0;
        mouse.y = begun ? (int16_t)regs.dx : 0;
    }
    begun = true;
    return mouse;
}
