/* The mouse: a place in the picture. */
#include "pc/host/bios/bios.h"
#include "pc/host/parts.h"

static uc_mouse mouse;
static bool moved;

void uc_mouse_reset(void)
{
    moved = false;
}

static int inside(int value, int size)
{
    return value < size ? value : size - 1;
}

/* Until it first moves it is in the middle, where a driver puts it. */
uc_mouse uc_mouse_now(void)
{
    const uc_vga_timing *mode = &uc_host.card.timing;

    if (!moved)
        return (uc_mouse){mode->width / 2, mode->height / 2, 0};
    return (uc_mouse){inside(mouse.x, mode->width), inside(mouse.y, mode->height), mouse.buttons};
}

void uc_mouse_move(uc_mouse to)
{
    uc_mouse from = uc_mouse_now();

    mouse = to;
    moved = true;
    uc_bios_mouse_moved(from, uc_mouse_now());
}

uc_mouse uc_mouse_read(void)
{
    uc_host_spend(UC_COST_POLL);
    return uc_mouse_now();
}
