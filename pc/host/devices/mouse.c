/* The mouse, which a player can point at a pixel, as with the desktop's pointer, or push. Both move
 * the pointer of pc.h, and the one that the driver of bios/mouse.c keeps. */
#include "pc/host/bios/bios.h"
#include "pc/host/devices/device.h"

static const uc_vga_timing *const mode = &uc_host.card.timing;

static void reset(void)
{
    uc_host.mouse = (uc_hand){0};
}

const uc_device uc_mouse_device = {.reset = reset};

uc_mouse uc_mouse_now(void)
{
    return uc_hand_at(&uc_host.mouse, mode->width, mode->height);
}

void uc_mouse_point(uc_mouse to)
{
    const bool placed = uc_host.bios.mouse.placed;
    const uc_mouse mickeys = uc_hand_point(&uc_host.mouse, to, placed, mode->width, mode->height);

    (placed ? uc_bios_mouse_pushed : uc_bios_mouse_pointed)(mickeys);
}

void uc_mouse_push(uc_mouse by)
{
    uc_bios_mouse_pushed(by);
    uc_hand_push(&uc_host.mouse, by, mode->width, mode->height);
}

uc_mouse uc_mouse_read(void)
{
    uc_host_spend(UC_COST_POLL);
    return uc_mouse_now();
}

uc_mouse uc_mouse_motion(void)
{
    uc_host_spend(UC_COST_POLL);

    const bool first = !uc_host.bios.mouse.motion_read;
    const uc_mouse motion = uc_bios_mouse_motion();
    return first ? (uc_mouse){0, 0, motion.buttons} : motion;
}
