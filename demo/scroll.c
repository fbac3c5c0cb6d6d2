/* Scene 4: the card scrolls, splits the screen and makes raster bars, and no pixel is redrawn.
 *
 * The page holds a repeating maze, one repeat larger than the view, so scrolling can wrap round
 * unseen. Behind the pipes is one colour, which changes as the beam goes down the screen. */
#include "controls.h"
#include "pictures.h"
#include "scene.h"

enum { PIPE_SIZE = 24, CELLS = 8, REPEAT = CELLS * PIPE_SIZE };

/* A pipe's picture is numbered by the neighbours that it joins. */
enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 };

static void draw_maze(const uc_canvas *page)
{
    uint8_t joins[CELLS][CELLS] = {{0}};
    uc_random dice = {11};

    for (int y = 0; y < CELLS; y++) {
        for (int x = 0; x < CELLS; x++) {
            if (uc_random_between(&dice, 0, 9) < 4) {
                joins[y][x] |= EAST;
                joins[y][(x + 1) % CELLS] |= WEST;
            }
            if (uc_random_between(&dice, 0, 9) < 4) {
                joins[y][x] |= SOUTH;
                joins[(y + 1) % CELLS][x] |= NORTH;
            }
        }
    }
    for (int y = 0; y * PIPE_SIZE < page->height; y++)
        for (int x = 0; x * PIPE_SIZE < page->width; x++)
            uc_draw_bitmap(page, &pictures.pipes[joins[y % CELLS][x % CELLS]], x * PIPE_SIZE,
                           y * PIPE_SIZE);
}

/* Chooses each row's colour, as an index into the palette. */
static void plan_bars(uint8_t *rows, int time)
{
    static const uint8_t ramps[] = {RAMP_VIOLET, RAMP_BLUE, RAMP_CYAN,
                                    RAMP_GREEN,  RAMP_GOLD, RAMP_RED};
    enum { HALF_BAR = 12, SWING = VIEW_HEIGHT / 2 - HALF_BAR };

    for (int y = 0; y < VIEW_HEIGHT; y++)
        rows[y] = (uint8_t)(RAMP_SKY + y / 16);
    for (int bar = 0; bar < (int)sizeof ramps; bar++) {
        int middle = VIEW_HEIGHT / 2 + uc_sin(time + bar * 16, SWING);

        for (int i = 0; i < HALF_BAR; i++)
            rows[middle + i] = rows[middle - 1 - i] = (uint8_t)(ramps[bar] + 13 - i);
    }
}

/* A row is two scan lines. The first row's colour is set before the picture begins. */
static void race_the_beam(const uint8_t *rows)
{
    uc_interrupts_off();
    uc_palette_set(&pictures.palette[rows[0]], COLOR_RASTER, 1);
    uc_wait_display();
    for (int y = 1; y < VIEW_HEIGHT; y++) {
        uc_wait_lines(2);
        uc_palette_set(&pictures.palette[rows[y]], COLOR_RASTER, 1);
    }
    uc_interrupts_on();
}

void scene_scroll(void)
{
    uc_screen screen = scene_open("", "");
    uint8_t rows[VIEW_HEIGHT];
    bool bars = true;
    uc_key pressed;

    uc_planar_layout(&screen, VIEW_WIDTH + REPEAT, VIEW_HEIGHT + REPEAT, PANEL_HEIGHT);
    scene_caption(&screen.panel, 0, "SCROLL, SPLIT AND RASTER", "Arrows: scroll   Space: bars");
    draw_maze(&screen.back);

    for (int time = 0; scene_continues(&pressed); time = (time + 1) % (2 * UC_TURN)) {
        controls input = controls_from_keys();
        bool steered = input.x || input.y;

        if (pressed == UC_KEY_SPACE)
            bars = !bars;
        screen.scroll_x = (screen.scroll_x + REPEAT + (steered ? 3 * input.x : 1)) % REPEAT;
        screen.scroll_y =
            (screen.scroll_y + REPEAT + (steered ? 3 * input.y : uc_sin(time / 2, 1))) % REPEAT;
        plan_bars(rows, time);
        uc_planar_flip(&screen);
        if (bars)
            race_the_beam(rows);
    }
}
