/* The layout of the one palette that all the art and every scene share. */
#ifndef DEMO_PALETTE_H
#define DEMO_PALETTE_H

/* A ramp runs from dark to light, so RAMP_RED + 12 is a bright red. */
enum {
    RAMP_SHADES = 16,
    RAMP_STEEL = 0,
    RAMP_RED = 16,
    RAMP_GOLD = 32,
    RAMP_GREEN = 48,
    RAMP_CYAN = 64,
    RAMP_BLUE = 80,
    RAMP_VIOLET = 96,
    RAMP_DUSK = 112, /* land and cloud */
    RAMP_SEA = 128,

    SKY_SHADES = 32,
    RAMP_SKY = 144, /* indigo overhead to gold at the horizon */

    CYCLE_SHADES = 8,
    CYCLE_GLITTER = 176, /* these two are rotated: sun on the water, and the city's beacons */
    CYCLE_BEACON = 184
};

enum {
    COLOR_CLEAR = 0, /* black on the screen, and transparent in a sprite */
    COLOR_INK = RAMP_STEEL + 1,
    COLOR_PANEL = RAMP_STEEL + 2,
    COLOR_DIM = RAMP_STEEL + 9,
    COLOR_WHITE = RAMP_STEEL + 15,
    COLOR_ACCENT = RAMP_GOLD + 12,
    COLOR_RASTER = 192 /* no art uses it: it changes from one scan line to the next */
};

#endif
