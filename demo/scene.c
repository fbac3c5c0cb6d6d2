#include "scene.h"

#include "pictures.h"

static void (*const scenes[])(void) = {scene_shooter, scene_swarm, scene_ladder,
                                       scene_scroll,  scene_tree,  scene_rays};

enum { SCENE_COUNT = sizeof scenes / sizeof *scenes, NO_SCENE = -1 };

static int chosen;

void scene_play_all(void)
{
    while (chosen != NO_SCENE)
        scenes[chosen]();
}

bool scene_continues(uc_key *pressed)
{
    *pressed = uc_key_next();

    int number = (int)*pressed - UC_KEY_1;
    if (number >= 0 && number < SCENE_COUNT)
        chosen = number;
    else if (*pressed == UC_KEY_ESCAPE)
        chosen = NO_SCENE;
    else
        return true;
    return false;
}

static void draw_tabs(const uc_canvas *canvas, int y)
{
    enum { TAB_WIDTH = 12, LEFT = VIEW_WIDTH - SCENE_COUNT * TAB_WIDTH - 3 };

    for (int i = 0; i < SCENE_COUNT; i++) {
        const char digit[] = {(char)('1' + i), '\0'};
        int x = LEFT + i * TAB_WIDTH;

        uc_fill_rect(canvas, x, y, TAB_WIDTH - 1, 9, i == chosen ? COLOR_ACCENT : RAMP_STEEL + 4);
        uc_draw_text(canvas, digit, x + 2, y + 1, i == chosen ? COLOR_INK : COLOR_DIM);
    }
}

void scene_caption(const uc_canvas *canvas, int y, const char *title, const char *help)
{
    uc_fill_rect(canvas, 0, y, VIEW_WIDTH, PANEL_HEIGHT, COLOR_PANEL);
    uc_fill_rect(canvas, 0, y, VIEW_WIDTH, 1, RAMP_STEEL + 7);
    uc_fill_rect(canvas, 0, y + 1, VIEW_WIDTH, 1, RAMP_STEEL + 4);
    uc_draw_text(canvas, title, 4, y + 5, COLOR_ACCENT);
    uc_draw_text(canvas, help, 4, y + 15, COLOR_DIM);
    draw_tabs(canvas, y + 4);
}

uc_screen scene_open(const char *title, const char *help)
{
    uc_screen screen = uc_planar_open(UC_MODE_320X240);

    uc_palette_set(pictures.palette, 0, 256);
    uc_planar_layout(&screen, VIEW_WIDTH, VIEW_HEIGHT, PANEL_HEIGHT);
    scene_caption(&screen.panel, 0, title, help);
    return screen;
}
