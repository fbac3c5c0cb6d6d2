#include "boss.h"

#include <assert.h>

#include "core.h"
#include "enemies.h"
#include "player.h"

enum { HEALTH = 100, HOME_X = 246, ENTRY = 100, WRECK_LENGTH = 130 };
enum { CYCLE = 300, SHUT_LENGTH = 80, MAX_GAPE = 13 };
enum { FLAIL_LENGTH = 92, FLAIL_LINKS = 7 };

/* Pixels traced in a frame. A budget of cycles, unlike one of time, replays exactly. */
enum { FIRST_BUDGET = CORE_PIXELS / BOSS_PREPARATION, ANGRY_BUDGET = 64 };

typedef enum mood { ABSENT, PREPARING, CALM, ANGRY, WRECKED } mood;

static struct {
    mood mood;
    thing *core;
    uc_vec at;
    unsigned age, wrecked_for;
    int gape; /* how far each jaw is from shut */
} boss;

/* ---- Its parts, which follow it. `role` is -1 for an upper one and 1 for a lower. ---- */

static void follow(thing *self, uc_vec offset)
{
    self->velocity = minus(plus(boss.at, offset), self->at);
    if (boss.mood == WRECKED) {
        explode(self->at);
        discard(self);
    }
}

static void hold_fang(thing *self)
{
    follow(self, uc_xy(-34, self->role * (12 + boss.gape)));
}

static void hold_brow(thing *self)
{
    follow(self, uc_xy(0, self->role * (22 + boss.gape)));
}

static uc_vec flail_root(int side)
{
    return uc_xy(8, side * (28 + boss.gape));
}

/* A point along a flail. The further out, the more it lags, so the chain whips. */
static uc_vec flail_point(int side, int length)
{
    int swing = uc_sin((int)(boss.age % UC_TURN) * 2 - length / 3 + side * 32, 25);
    int angle = UC_TURN / 2 - side * (25 + swing);

    return plus(flail_root(side), uc_xy(uc_cos(angle, length), uc_sin(angle, length)));
}

static void swing_flail(thing *self)
{
    follow(self, flail_point(self->role, FLAIL_LENGTH));
}

static void draw_at(const uc_sprite *sprite, uc_vec offset)
{
    stage_sprite(sprite, UC_WHOLE(boss.at.x + offset.x), UC_WHOLE(boss.at.y + offset.y));
}

static const kind fang = {
    .art = ART_NONE,
    .depth = DEPTH_BOSS,
    .layer = LAYER_ARMOR,
    .radius = 13,
    .act = hold_fang,
};
static const kind brow = {
    .art = ART_NONE,
    .depth = DEPTH_BOSS,
    .layer = LAYER_ARMOR,
    .radius = 16,
    .act = hold_brow,
};
static const kind flail = {
    .art = ART_MINE,
    .depth = DEPTH_BOSS,
    .layer = LAYER_ARMOR,
    .radius = 9,
    .act = swing_flail,
};

/* ---- The core ---- */

/* Shut, it shoots from its eyes. Open, it spits fans, and then sweeps two streams. */
static void attack(int time)
{
    uc_vec mouth = plus(boss.at, uc_xy(-24, 0));
    bool angry = boss.mood == ANGRY;

    if (time < SHUT_LENGTH) {
        uc_vec eye = plus(boss.at, uc_xy(-30, time % 40 ? -24 : 24));

        if (time % 20 == 0)
            fire_fan(eye, player_bearing(eye), 1, 0);
    } else if (time < CYCLE - 100) {
        if (time % 50 == 0)
            fire_fan(mouth, player_bearing(mouth), angry ? 7 : 5, 13);
    } else if (time % (angry ? 7 : 10) == 0) {
        fire_fan(mouth, UC_TURN / 2 + uc_sin(time * 3, 22), 2, 36);
    }
}

static void fight(thing *self)
{
    int time = (int)(boss.age % CYCLE);

    self->velocity = minus(boss.at, self->at);
    if (boss.age < ENTRY)
        return;
    boss.gape = clamp(boss.gape + (time < SHUT_LENGTH ? -2 : 1), 0, MAX_GAPE);
    attack(time);
    if (boss.mood == CALM && self->health < HEALTH / 2) {
        boss.mood = ANGRY;
        core_start(RAMP_RED);
        stage_shake(24);
    }
}

static void wince(thing *self)
{
    (void)self;
    stage_flash_reds();
}

static void wreck(thing *self)
{
    (void)self;
    boss.mood = WRECKED;
    boss.core = NULL;
    cancel_bullets();
}

static const kind core = {
    .art = ART_NONE,
    .depth = DEPTH_BOSS,
    .layer = LAYER_ENEMY,
    .radius = 19,
    .health = HEALTH,
    .points = 5000,
    .act = fight,
    .hurt = wince,
    .die = wreck,
};

/* ---- The whole ---- */

void boss_reset(void)
{
    boss.mood = ABSENT;
}

void boss_prepare(void)
{
    boss.mood = PREPARING;
    core_start(RAMP_GOLD);
}

static void hover(void)
{
    int time = (int)(boss.age % (2 * UC_TURN));
    int arrival = boss.age < ENTRY ? (int)boss.age * (UC_TURN / 4) / ENTRY : UC_TURN / 4;

    boss.at = uc_xy(HOME_X + 170 - uc_sin(arrival, 170) + uc_sin(time / 2, 10),
                    VIEW_HEIGHT / 2 - 4 + uc_sin(time, 34));
    boss.age++;
}

static void add_pair(const kind *sort)
{
    for (int side = -1; side <= 1; side += 2) {
        thing *part = spawn(sort, boss.at, uc_xy(0, 0));

        assert(part);
        part->role = side;
    }
}

void boss_enter(void)
{
    assert(core_progress(1) == 1);
    boss.mood = CALM;
    boss.age = boss.wrecked_for = 0;
    boss.gape = 0;
    hover();

    /* The waves are long gone, so there is room. */
    boss.core = spawn(&core, boss.at, uc_xy(0, 0));
    assert(boss.core);
    add_pair(&fang);
    add_pair(&brow);
    add_pair(&flail);
}

static void burn(void)
{
    boss.at = plus(boss.at, heading(UC_TURN * 3 / 8, 5));
    stage_shake(6);
    if (boss.wrecked_for % 5 == 0)
        explode(scatter(boss.at, 40));
    if (++boss.wrecked_for < WRECK_LENGTH)
        return;
    boss.mood = ABSENT;
    stage_fade_from(COLOR_WHITE);
    stage_shake(40);
    for (int i = 0; i < 8; i++)
        explode(scatter(boss.at, 36));
}

void boss_step(void)
{
    if (boss.mood == WRECKED)
        burn();
    else if (boss_is_present())
        hover();
    if (boss.mood == PREPARING)
        core_trace(FIRST_BUDGET);
    else if (boss.mood == ANGRY)
        core_trace(ANGRY_BUDGET);
}

void boss_draw(void)
{
    if (!boss_is_present())
        return;

    uc_bitmap ball = core_frame(boss.age);
    if (boss.mood != WRECKED)
        for (int link = 2; link <= FLAIL_LINKS; link++)
            for (int side = -1; side <= 1; side += 2)
                draw_at(picture(ART_LINK, 0),
                        flail_point(side, link * FLAIL_LENGTH / (FLAIL_LINKS + 1)));
    draw_at(picture(ART_SPINE, 0), uc_xy(17, 0));
    stage_bitmap(&ball, UC_WHOLE(boss.at.x), UC_WHOLE(boss.at.y));
    draw_at(picture(ART_JAW, 0), uc_xy(2, -19 - boss.gape));
    draw_at(picture(ART_JAW, 1), uc_xy(2, 19 + boss.gape));
}

bool boss_is_present(void)
{
    return boss.mood >= CALM;
}

gauge boss_gauge(int full_length)
{
    gauge reading = {0, RAMP_RED};

    if (boss.mood == PREPARING) {
        reading.length = core_progress(full_length);
        reading.ramp = RAMP_VIOLET;
    } else if (boss.mood == CALM || boss.mood == ANGRY) {
        reading.length = (boss.core->health * full_length + HEALTH - 1) / HEALTH;
    }
    return reading;
}
