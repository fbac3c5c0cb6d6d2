/* Scene 3: the ladder of opaque plotters in mode 13h, and how many sprites a second each draws.
 * Only Space reads the wall clock, so until it is pressed the scene replays like any other. */
#include <stdio.h>

#include "pictures.h"
#include "scene.h"

enum { MAX_RUNGS = 7, ROW_HEIGHT = 12, CHART_TOP = 4, BAR_LEFT = 144, BAR_WIDTH = 104 };
enum { YARD_TOP = 92, YARD_BOTTOM = 200 - PANEL_HEIGHT, SPOT_COUNT = 64 };

typedef struct spot {
    const uc_bitmap *plaque;
    int x, y;
} spot;

static uc_canvas screen;
static uc_random dice;

static void plot_tuned(const uc_bitmap *bitmap, int x, int y)
{
    uc_draw_bitmap(&screen, bitmap, x, y);
}

static int gather_rungs(uc_rung rungs[MAX_RUNGS])
{
    static const uc_rung tuned = {"uc_draw_bitmap", plot_tuned};
    int count = 0;

    for (; count < MAX_RUNGS - 1 && uc_ladder_rung(count); count++)
        rungs[count] = *uc_ladder_rung(count);
    rungs[count] = tuned;
    return count + 1;
}

/* A rung does not clip, so the plaque must lie wholly in the yard. */
static spot random_spot(void)
{
    spot place;

    place.plaque = &pictures.plaques[uc_random_between(&dice, 0, PLAQUE_COUNT - 1)];
    place.x = uc_random_between(&dice, 0, screen.width - place.plaque->width);
    place.y = uc_random_between(&dice, YARD_TOP, YARD_BOTTOM - place.plaque->height);
    return place;
}

static uint32_t sprites_a_second(const uc_rung *rung)
{
    spot spots[SPOT_COUNT];
    uint32_t drawn = 0, elapsed;

    for (int i = 0; i < SPOT_COUNT; i++)
        spots[i] = random_spot();

    uint32_t start = uc_wall_clock();
    do {
        for (int i = 0; i < SPOT_COUNT; i++)
            rung->plot(spots[i].plaque, spots[i].x, spots[i].y);
        drawn += SPOT_COUNT;
        elapsed = uc_wall_clock() - start;
    } while (elapsed < UC_CLOCK_HZ / 8);
    return (uint32_t)((uint64_t)drawn * UC_CLOCK_HZ / elapsed);
}

static void draw_row(int y, const char *name, uint32_t rate, uint32_t best)
{
    static const uint8_t shades[] = {14, 12, 11, 10, 9, 8, 6};
    int width = (int)((uint64_t)rate * BAR_WIDTH / best);
    char figure[12];

    uc_draw_text(&screen, name, 4, y, rate == best ? COLOR_WHITE : COLOR_DIM);
    uc_fill_rect(&screen, BAR_LEFT, y, BAR_WIDTH, sizeof shades, RAMP_STEEL + 3);
    for (int i = 0; i < (int)sizeof shades; i++)
        uc_fill_rect(&screen, BAR_LEFT, y + i, width, 1, (uint8_t)(RAMP_CYAN + shades[i]));
    snprintf(figure, sizeof figure, "%8lu", (unsigned long)rate);
    uc_draw_text(&screen, figure, BAR_LEFT + BAR_WIDTH + 4, y, COLOR_WHITE);
}

static void clear_chart(void)
{
    uc_fill_rect(&screen, 0, 0, screen.width, YARD_TOP, COLOR_PANEL);
}

/* The chart grows by a row as each rung is timed. */
static void time_rungs(void)
{
    uc_rung rungs[MAX_RUNGS];
    uint32_t rates[MAX_RUNGS], best = 1;
    int count = gather_rungs(rungs);

    for (int timed = 0; timed < count; timed++) {
        rates[timed] = sprites_a_second(&rungs[timed]);
        if (rates[timed] > best)
            best = rates[timed];
        clear_chart();
        for (int i = 0; i <= timed; i++)
            draw_row(CHART_TOP + i * ROW_HEIGHT, rungs[i].name, rates[i], best);
        uc_wait_retrace();
    }
}

static void draw_introduction(void)
{
    clear_chart();
    uc_draw_text(&screen, "How fast can a sprite be drawn?", 36, 16, COLOR_WHITE);
    uc_draw_text(&screen, "Three plotters in C, and on DOS", 36, 36, COLOR_DIM);
    uc_draw_text(&screen, "three in assembly, race the one", 36, 48, COLOR_DIM);
    uc_draw_text(&screen, "that games call.", 36, 60, COLOR_DIM);
}

void scene_ladder(void)
{
    uc_timestep pace = {.steps = 100, .period = 70}; /* plaques a second, at 70 frames a second */
    uc_key pressed;

    screen = uc_linear_open();
    dice.state = 3;
    uc_palette_set(pictures.palette, 0, 256);
    scene_caption(&screen, YARD_BOTTOM, "PLOTTERS: SPRITES A SECOND", "Space: time them all");
    draw_introduction();

    while (scene_continues(&pressed)) {
        if (pressed == UC_KEY_SPACE)
            time_rungs();
        for (int due = uc_timestep_due(&pace, 1); due > 0; due--) {
            spot place = random_spot();
            plot_tuned(place.plaque, place.x, place.y);
        }
        uc_wait_retrace();
    }
}
