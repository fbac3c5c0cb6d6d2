/* INT 33h. The window's pointer is absolute, so the picture stands for the driver's whole range,
 * and a mickey is a pixel. */
#include "pc/host/bios/services.h"
#include "pc/host/parts.h"

enum { X, Y, BUTTONS = 3 };

typedef struct axis {
    int least, most;
    int mickeys; /* since they were last read */
    int placed;  /* by function 4 */
} axis;

typedef struct clicks {
    uint16_t count, x, y;
} clicks;

static struct driver {
    axis axes[2];
    clicks presses[BUTTONS], releases[BUTTONS];
    bool placed; /* and the mouse has not moved since */
} driver;

/* Drivers pretend that every mode is 640 wide, and know only the BIOS's heights. */
static void default_range(void)
{
    uint8_t mode = uc_bios_data[UC_BDA_MODE];

    driver.axes[X] = (axis){.most = 639};
    driver.axes[Y] = (axis){.most = mode == 0x12 ? 479 : mode == 0x10 ? 349 : 199};
}

void uc_bios_reset_mouse(void)
{
    driver = (struct driver){0};
    default_range();
}

static uint16_t along(const axis *a, int pixel, int pixels)
{
    if (driver.placed)
        return (uint16_t)(a->placed < a->least  ? a->least
                          : a->placed > a->most ? a->most
                                                : a->placed);
    return (uint16_t)(a->least + pixel * (a->most - a->least + 1) / pixels);
}

static void position(uint16_t *x, uint16_t *y)
{
    uc_mouse mouse = uc_mouse_now();

    *x = along(&driver.axes[X], mouse.x, uc_host.card.timing.width);
    *y = along(&driver.axes[Y], mouse.y, uc_host.card.timing.height);
}

void uc_bios_mouse_moved(uc_mouse from, uc_mouse to)
{
    driver.axes[X].mickeys += to.x - from.x;
    driver.axes[Y].mickeys += to.y - from.y;
    driver.placed = driver.placed && to.x == from.x && to.y == from.y;
    for (int button = 0; button < BUTTONS; button++) {
        if ((from.buttons ^ to.buttons) >> button & 1) {
            clicks *c =
                to.buttons >> button & 1 ? &driver.presses[button] : &driver.releases[button];

            c->count++;
            position(&c->x, &c->y);
        }
    }
}

static void report_clicks(uc_regs *r, clicks *of_each_button)
{
    clicks *c = &of_each_button[r->bx % BUTTONS];

    r->ax = (uint16_t)uc_mouse_now().buttons;
    r->bx = c->count;
    r->cx = c->x;
    r->dx = c->y;
    c->count = 0;
}

static void set_range(axis *a, int16_t one_end, int16_t other_end)
{
    a->least = one_end < other_end ? one_end : other_end;
    a->most = one_end < other_end ? other_end : one_end;
}

bool uc_bios_mouse(uc_regs *r)
{
    switch (r->ax) {
    case 0x00:
    case 0x21:
        uc_bios_reset_mouse();
        r->ax = 0xFFFF;
        r->bx = BUTTONS;
        break;
    case 0x01:
        uc_host_notice(
            "the mouse driver's pointer is not drawn; the window's own stands in for it");
        break;
    case 0x03:
        r->bx = (uint16_t)uc_mouse_now().buttons;
        position(&r->cx, &r->dx);
        break;
    case 0x04:
        driver.placed = true;
        driver.axes[X].placed = (int16_t)r->cx;
        driver.axes[Y].placed = (int16_t)r->dx;
        break;
    case 0x05: report_clicks(r, driver.presses); break;
    case 0x06: report_clicks(r, driver.releases); break;
    case 0x07: set_range(&driver.axes[X], (int16_t)r->cx, (int16_t)r->dx); break;
    case 0x08: set_range(&driver.axes[Y], (int16_t)r->cx, (int16_t)r->dx); break;
    case 0x0B:
        r->cx = (uint16_t)driver.axes[X].mickeys;
        r->dx = (uint16_t)driver.axes[Y].mickeys;
        driver.axes[X].mickeys = driver.axes[Y].mickeys = 0;
        break;
    case 0x02: /* hide the pointer */
    case 0x0F: /* and its speed, which is the desktop's */
    case 0x13:
    case 0x1A: break;
    default: return false;
    }
    return true;
}
