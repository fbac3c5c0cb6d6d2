/* What the commands in unchain.gdb call, while the program is stopped. None of it moves the clock,
 * so the run goes on as it would have. */
#include "inspect/gdb.h"
#include "inspect/inspect.h"
#include "inspect/place.h"
#include "inspect/raster.h"
#include "inspect/registers.h"
#include "inspect/snapshot.h"
#include "pc/host/parts.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool awake(void)
{
    if (!uc_host.next_event)
        fputs("The program has not used the PC yet.\n", stderr);
    return uc_host.next_event;
}

/* ---- Looking ---- */

void uc_gdb_show(void)
{
    if (!awake())
        return;
    if (uc_host.options.headless) {
        fputs("This run is headless; use vga-shot FILE.png.\n", stderr);
        return;
    }

    const uc_vga *card = uc_snapshot_of_memory();
    uc_inspector_open();
    /* The first drawing may come before a new window is on the screen, or has its size. */
    for (int pass = 0; pass < 2; pass++) {
        uc_window_show(&card->picture);
        uc_inspector_show(card);
    }
}

void uc_gdb_shot(const char *path)
{
    if (awake() && !uc_shot_save(path, uc_snapshot_of_memory(), uc_host.frame))
        fprintf(stderr, "%s: cannot write it (%s)\n", path, strerror(errno));
}

void uc_gdb_plane(int plane, int address, int count)
{
    if (plane < 0 || plane > 3 || address < 0 || address >= UC_VGA_PLANE_SIZE || count < 1) {
        fputs("Give a plane from 0 to 3, an address up to 0xFFFF, and a count from 1.\n", stderr);
        return;
    }
    count = SDL_min(count, UC_VGA_PLANE_SIZE - address);
    for (int i = 0; i < count; i++) {
        if (i % 16 == 0)
            fprintf(stderr, "%d:%04X ", plane, address + i);
        fprintf(stderr, " %02X%s", uc_vga_peek(&uc_host.card, plane, (uint16_t)(address + i)),
                i % 16 == 15 || i == count - 1 ? "\n" : "");
    }
}

void uc_gdb_registers(void)
{
    const uint8_t *latch = uc_host.card.latch;
    uc_register_row rows[UC_REGISTER_ROWS];

    if (!awake())
        return;
    uc_describe_registers(&uc_host.card, rows);
    for (const uc_register_row *row = rows; row < rows + UC_REGISTER_ROWS; row++) {
        if (row->heading)
            fprintf(stderr, "%s\n", row->name);
        else if (row->index < 0)
            fprintf(stderr, "     %-15s %02X  %s\n", row->name, row->value, row->meaning);
        else
            fprintf(stderr, "  %02X %-15s %02X  %s\n", row->index, row->name, row->value,
                    row->meaning);
    }
    fprintf(stderr, "Latches %02X %02X %02X %02X\n", latch[0], latch[1], latch[2], latch[3]);
}

/* ---- Watching a pixel ---- */

static struct watch {
    bool on;
    int x, y, page;
    uint8_t index; /* before a plotter began */
} watch;

/* The mode may be set after the watch is, so the pixel is found afresh each time. */
static uc_raster watched_raster(void)
{
    uc_raster raster = uc_raster_of(&uc_host.card);

    raster.start = watch.page;
    return raster;
}

static uint8_t watched_index(void)
{
    uc_raster raster = watched_raster();

    return uc_raster_index(&raster, &uc_host.card, uc_raster_spot(&raster, watch.x, watch.y));
}

volatile uintptr_t uc_gdb_resume;

__attribute__((noinline)) void uc_gdb_stop(void)
{
    __asm__ volatile(""); /* or the call would be optimised away */
}

static void stop(void)
{
    uc_stack stack = uc_stack_here();
    uc_place place = uc_place_of(&stack);

    fprintf(stderr, "Pixel %d, %d is written in frame %u%s%s\n", watch.x, watch.y,
            (unsigned)uc_host.frame + 1, *place.line ? " at " : "", place.line);
    uc_gdb_resume = *place.line ? place.resume : 0;
    uc_gdb_stop();
}

static bool covers_pixel(const uc_access *access)
{
    const uc_vga *card = &uc_host.card;
    uc_raster raster = watched_raster();
    uc_spot spot = uc_raster_spot(&raster, watch.x, watch.y);
    int offset = uc_raster_address(&raster, spot.cell) + (uc_vga_chained(card) ? spot.pixel : 0);
    bool plane = raster.cell_pixels == 4 ? uc_map_mask(card) >> spot.pixel & 1
                                         : card->gc[UC_GC_BIT_MASK] & 0x80 >> spot.pixel ||
                                               (card->gc[UC_GC_MODE] & 3) == 1;

    return plane && access->first <= offset && offset <= access->last;
}

/* A plotter says only between which offsets it wrote, so its write is known by the change. */
static void on_access(const uc_access *access)
{
    if (!watch.on || access->kind == UC_READ || !covers_pixel(access))
        return;
    if (access->kind != UC_DIRECT || watched_index() != watch.index)
        stop();
}

static void on_borrow(void)
{
    if (watch.on)
        watch.index = watched_index();
}

void uc_gdb_watch(int x, int y, int page)
{
    static uc_observer observer = {.access = on_access, .borrow = on_borrow};

    if (x < 0 || y < 0 || x >= UC_VGA_PLANE_SIZE || y >= UC_VGA_PLANE_SIZE) {
        fputs("Give the pixel's x and y, from the picture's top left.\n", stderr);
        return;
    }
    watch = (struct watch){true, x, y, page < 0 ? uc_host.card.beam.start : page & 0xFFFF, 0};
    uc_host_observe(&observer);
    fprintf(stderr, "Watching pixel %d, %d of the page at %04Xh.\n", x, y, watch.page);
}

void uc_gdb_unwatch(void)
{
    watch.on = false;
}
