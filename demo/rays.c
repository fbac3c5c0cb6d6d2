/* Scene 6: one job, run two ways in turn: all at once, and a budget a frame. Both make a picture
 * every FRAMES frames, and the graph shows the work in each frame. On a slow PC, the runner under
 * the pictures stumbles at every spike. */
#include <stdio.h>
#include <string.h>

#include "scene.h"
#include "tracer.h"

enum { SIZE = 96, FRAMES = 36, PICTURES_A_TURN = 2, PHASE_STEP = 32 };
enum { PICTURE_TOP = 16, TRACK_TOP = 128, GRAPH_TOP = 150, GRAPH_HEIGHT = 62, RAYS_A_PIXEL = 230 };
enum { BACKDROP = RAMP_BLUE + 1, HALF = VIEW_WIDTH / 2 };

typedef struct way {
    const char *name;
    uint32_t budget;
    int left, ramp;
} way;

static const way ways[] = {
    {"All at once", UC_ALL_CYCLES, 0, RAMP_RED},
    {"Amortized", SIZE *SIZE / FRAMES, HALF, RAMP_GREEN},
};

/* What a frame did. Each page must be told, so it is drawn twice. */
typedef struct change {
    const way *way;
    int first_row, end_row; /* of the picture, newly finished */
    int column;             /* of the graph */
    uint32_t rays, peak;
    bool new_turn, new_peak;
} change;

static uint8_t pixels[SIZE * SIZE];

static void draw_backdrop(const uc_canvas *page)
{
    uc_clear(page, BACKDROP);
    uc_draw_text(page, "Rays cast in each frame", 4, GRAPH_TOP - 11, COLOR_DIM);
    uc_fill_rect(page, 0, GRAPH_TOP, VIEW_WIDTH, GRAPH_HEIGHT, COLOR_INK);
}

static void draw_centered(const uc_canvas *page, const way *w, const char *text, int y, int color)
{
    uc_fill_rect(page, w->left, y, HALF, UC_FONT_HEIGHT, BACKDROP);
    uc_draw_text(page, text, w->left + (HALF - (int)strlen(text) * UC_FONT_WIDTH) / 2, y,
                 (uint8_t)color);
}

static void draw_labels(const uc_canvas *page, const change *c)
{
    char text[24];

    for (const way *w = ways; c->new_turn && w < ways + 2; w++)
        draw_centered(page, w, w->name, 4, w == c->way ? COLOR_WHITE : RAMP_STEEL + 6);
    if (c->new_peak) {
        sprintf(text, "Peak %lu", (unsigned long)c->peak);
        draw_centered(page, c->way, text, PICTURE_TOP + SIZE + 2, c->way->ramp + 12);
    }
}

/* The new rows, and a line under them if there are more to come. */
static void draw_rows(const uc_canvas *page, const change *c)
{
    int x = c->way->left + (HALF - SIZE) / 2, rows = c->end_row - c->first_row;
    uc_canvas fresh = uc_memory_canvas(&pixels[c->first_row * SIZE], SIZE, rows);
    uc_bitmap bitmap = uc_canvas_bitmap(&fresh);

    uc_fill_rect(page, x, PICTURE_TOP + c->first_row, SIZE, rows, BACKDROP);
    uc_draw_keyed(page, &bitmap, x, PICTURE_TOP + c->first_row, COLOR_CLEAR);
    if (c->end_row < SIZE)
        uc_fill_rect(page, x, PICTURE_TOP + c->end_row, SIZE, 1, COLOR_WHITE);
}

/* The graph is swept like an oscilloscope, so a frame draws only a bar and a cursor. */
static void draw_bar(const uc_canvas *page, const change *c)
{
    int height = (int)((c->rays + RAYS_A_PIXEL - 1) / RAYS_A_PIXEL);

    uc_fill_rect(page, c->column, GRAPH_TOP, 1, GRAPH_HEIGHT, COLOR_INK);
    uc_fill_rect(page, c->column + 1, GRAPH_TOP, 1, GRAPH_HEIGHT, RAMP_STEEL + 5);
    uc_fill_rect(page, c->column, GRAPH_TOP + GRAPH_HEIGHT - height, 1, height,
                 (uint8_t)(c->way->ramp + 12));
}

static void draw_change(const uc_canvas *page, const change *c)
{
    if (c->end_row > c->first_row)
        draw_rows(page, c);
    draw_labels(page, c);
    draw_bar(page, c);
}

static void draw_runner(const uc_canvas *page, int angle)
{
    uc_fill_rect(page, 0, TRACK_TOP, VIEW_WIDTH, 7, BACKDROP);
    uc_fill_rect(page, 0, TRACK_TOP + 3, VIEW_WIDTH, 1, RAMP_BLUE + 4);
    uc_fill_circle(page, HALF + uc_sin(angle, HALF - 8), TRACK_TOP + 3, 3, COLOR_ACCENT);
}

/* One frame's work. The two ways differ in nothing but the budget. */
static void work(tracer *t, change *c)
{
    uint32_t rays_before = t->rays;

    c->first_row = (int)(t->job.cycles / SIZE);
    uc_job_run(&t->job, c->way->budget);
    c->end_row = (int)(t->job.cycles / SIZE);
    c->rays = t->rays - rays_before;
    c->new_peak = c->rays > c->peak;
    if (c->new_peak)
        c->peak = c->rays;
}

void scene_rays(void)
{
    uc_screen screen = scene_open("AMORTIZED RAY TRACING", "Space: the other way, now");
    int phases[] = {0, 0}, age = 0, side = 0;
    change now = {0};
    tracer t;
    uc_key pressed;

    draw_backdrop(&screen.back);
    draw_backdrop(&screen.front);
    for (unsigned frame = 0; scene_continues(&pressed); frame++, age++) {
        if (now.way) /* this page missed the last frame */
            draw_change(&screen.back, &now);
        if (pressed == UC_KEY_SPACE || age == PICTURES_A_TURN * FRAMES) {
            side = !side;
            age = 0;
        }
        now.way = &ways[side];
        now.new_turn = age == 0;
        now.peak = now.new_turn ? 0 : now.peak;
        now.column = (int)(frame % VIEW_WIDTH);
        if (age % FRAMES == 0) {
            tracer_start(&t, pixels, SIZE, phases[side], now.way->ramp);
            phases[side] = (phases[side] + PHASE_STEP) % TRACER_PHASES;
        }
        work(&t, &now);
        draw_change(&screen.back, &now);
        draw_runner(&screen.back, (int)(frame * 2 % UC_TURN));
        uc_planar_flip(&screen);
    }
}
