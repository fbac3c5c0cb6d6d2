/* Scene 1: the shooter. Each screen of it is a loop, with one step of the game to a frame. */
#include <stdio.h>

#include "boss.h"
#include "enemies.h"
#include "hud.h"
#include "player.h"
#include "sound.h"

enum { TITLE_LENGTH = 330, WARNING_LENGTH = 130, VICTORY_LENGTH = 200, GAME_OVER_LENGTH = 240 };
enum { BOSS_TIME = WAVES_LENGTH + WARNING_LENGTH, BANNER_Y = 84 };

typedef enum screen { TITLE, ATTRACT, PLAY, LEAVE } screen;

static uint32_t best_score;
static int round_time; /* it stands still at BOSS_TIME while the boss lives */

static void start_game(void)
{
    world_reset();
    player_reset();
    boss_reset();
    round_time = 0;
    uc_music_play(&sound_flight, true);
    stage_fade_from(COLOR_CLEAR);
}

/* A round is the waves, a warning, the boss, and a moment's glory. */
static void advance_round(void)
{
    if (round_time == 0)
        boss_prepare();
    waves_step(round_time);
    if (round_time == WAVES_LENGTH || round_time == BOSS_TIME + 1)
        uc_music_stop(2000);
    if (!boss_is_present() && ++round_time == BOSS_TIME) {
        boss_enter();
        uc_music_play(&sound_warden, true);
    }
    if (round_time == BOSS_TIME + VICTORY_LENGTH) {
        world.round++;
        player_reward();
        uc_music_play(&sound_flight, true);
        round_time = 0;
    }
}

static void step_game(controls input)
{
    advance_round();
    boss_step();
    player_step(input);
    world_step();
}

static void draw_game(void)
{
    hud_update();
    stage_begin();
    boss_draw();
    world_draw(DEPTH_BOSS);
    world_draw(DEPTH_CRAFT);
    player_draw();
    world_draw(DEPTH_EFFECT);
    world_draw(DEPTH_BULLET);
}

static void draw_figure(const char *label, uint32_t figure, int y)
{
    char text[24];

    snprintf(text, sizeof text, "%s %lu", label, (unsigned long)figure);
    stage_text(text, y);
}

static void draw_banner(int which)
{
    stage_sprite(picture(ART_BANNER, which), VIEW_WIDTH / 2, BANNER_Y);
}

static void draw_news(void)
{
    if (player.lives == 0) {
        draw_banner(BANNER_GAME_OVER);
        draw_figure("SCORE", world.score, BANNER_Y + 22);
    } else if (round_time < 100) {
        draw_figure("ROUND", (uint32_t)world.round + 1, BANNER_Y);
    } else if (round_time > BOSS_TIME) {
        draw_banner(BANNER_VICTORY);
    } else if (round_time >= WAVES_LENGTH && round_time < BOSS_TIME) {
        if (round_time % 32 < 22)
            draw_banner(BANNER_WARNING);
        stage_text("THE WARDEN IS COMING", BANNER_Y + 22);
    }
}

static void draw_invitation(unsigned age, int y)
{
    if (age % 64 < 44)
        stage_text("PRESS SPACE", y);
}

static screen show_title(void)
{
    uc_key pressed;

    start_game();
    for (int age = 0; scene_continues(&pressed); age++) {
        if (pressed == UC_KEY_SPACE)
            return PLAY;
        if (age == TITLE_LENGTH)
            return ATTRACT;

        int rise = uc_cos(clamp(2 * age, 0, UC_TURN / 4), 90);
        controls cruise = {0, uc_cos(age * 3, 5) / 5, false};

        player.x = VIEW_WIDTH / 2 + uc_sin(age - UC_TURN / 4, 60);
        player_step(cruise);
        draw_game();
        stage_sprite(picture(ART_LOGO, 0), VIEW_WIDTH / 2, 56 - rise);
        draw_invitation((unsigned)age, 172);
        if (best_score > 0)
            draw_figure("BEST", best_score, 12);
        stage_show();
    }
    return LEAVE;
}

static screen show_attract(void)
{
    uc_key pressed;

    start_game();
    for (unsigned age = 0; scene_continues(&pressed); age++) {
        if (pressed == UC_KEY_SPACE)
            return PLAY;
        if (player.lives == 0 || world.round > 0)
            return TITLE;
        step_game(autopilot());
        draw_game();
        draw_news();
        draw_invitation(age, 12);
        stage_show();
    }
    return LEAVE;
}

/* Returns false if the scene ends meanwhile. */
static bool pause_game(void)
{
    uc_key pressed;

    draw_game();
    stage_text("PAUSED", BANNER_Y);
    stage_show();
    while (scene_continues(&pressed)) {
        if (pressed == UC_KEY_P)
            return true;
        uc_wait_retrace();
    }
    return false;
}

static screen play(void)
{
    int mourning = 0;
    uc_key pressed;

    start_game();
    while (scene_continues(&pressed)) {
        if (pressed == UC_KEY_P && !pause_game())
            break;
        if (player.lives == 0 && ++mourning == GAME_OVER_LENGTH)
            return TITLE;
        step_game(controls_from_keys());
        if (world.score > best_score)
            best_score = world.score;
        draw_game();
        draw_news();
        stage_show();
    }
    return LEAVE;
}

void scene_shooter(void)
{
    static screen (*const loops[])(void) = {
        [TITLE] = show_title, [ATTRACT] = show_attract, [PLAY] = play};
    screen next = TITLE;

    hud_open(stage_open());
    while (next != LEAVE)
        next = loops[next]();
    uc_music_stop(0);
}
