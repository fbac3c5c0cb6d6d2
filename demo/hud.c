#include "hud.h"

#include "boss.h"
#include "player.h"

enum { TOP = 3, HEIGHT = 11, MIDDLE = TOP + HEIGHT / 2 + 1 };
enum { SCORE_X = 4, DIGITS = 6, LIVES_X = 60, LIFE_WIDTH = 13, POWER_X = 104 };
enum { GAUGE_X = 134, GAUGE_WIDTH = 102 };

typedef struct status {
    uint32_t score;
    int lives, power;
    gauge boss;
} status;

static const uc_canvas *canvas;
static status shown;

static void draw_score(uint32_t score)
{
    uc_fill_rect(canvas, SCORE_X - 1, TOP, DIGITS * 8 + 2, HEIGHT + 1, COLOR_PANEL);
    for (int place = DIGITS - 1; place >= 0; place--, score /= 10)
        uc_draw_sprite(canvas, picture(ART_FONT, (int)(score % 10)), SCORE_X + 3 + place * 8,
                       MIDDLE);
}

static void draw_lives(int lives)
{
    uc_fill_rect(canvas, LIVES_X, TOP, POWER_X - LIVES_X, HEIGHT, COLOR_PANEL);
    for (int i = 0; i < lives; i++)
        uc_draw_sprite(canvas, picture(ART_LIFE, 0), LIVES_X + 6 + i * LIFE_WIDTH, MIDDLE - 1);
}

/* A glossy bar in a slot `width` wide. */
static void draw_bar(int x, int width, int filled, int ramp)
{
    static const uint8_t shades[] = {10, 13, 10, 8, 6};

    uc_fill_rect(canvas, x - 1, TOP + 2, width + 2, sizeof shades + 2, COLOR_CLEAR);
    for (int i = 0; i < (int)sizeof shades; i++)
        uc_fill_rect(canvas, x, TOP + 3 + i, filled, 1, (uint8_t)(ramp + shades[i]));
}

static void draw_power(int power)
{
    for (int i = 0; i < MAX_POWER; i++)
        draw_bar(POWER_X + i * 8, 5, i < power ? 5 : 0, RAMP_CYAN);
}

void hud_open(const uc_canvas *panel)
{
    static const status nothing = {UINT32_MAX, -1, -1, {-1, -1}};

    canvas = panel;
    shown = nothing;
    scene_caption(panel, 0, "", "Arrows: steer   Space: fire   P: pause");
}

void hud_update(void)
{
    status now;

    now.score = world.score;
    now.lives = player.lives;
    now.power = player.power;
    now.boss = boss_gauge(GAUGE_WIDTH);
    if (now.score != shown.score)
        draw_score(now.score);
    if (now.lives != shown.lives)
        draw_lives(now.lives);
    if (now.power != shown.power)
        draw_power(now.power);
    if (now.boss.length != shown.boss.length || now.boss.ramp != shown.boss.ramp)
        draw_bar(GAUGE_X, GAUGE_WIDTH, now.boss.length, now.boss.ramp);
    shown = now;
}
