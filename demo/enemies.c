#include "enemies.h"

#include "player.h"

enum { LEFTWARDS = UC_TURN / 2, BULLET_SPEED = 24, MAX_HASTE = 20 };

/* Extra speed, in sixteenths of a pixel a step, for each round survived. */
static int haste(void)
{
    return clamp(4 * world.round, 0, MAX_HASTE);
}

void fire_fan(uc_vec from, int angle, int count, int gap)
{
    static const kind bullet = {
        .art = ART_ORB, .depth = DEPTH_BULLET, .layer = LAYER_BULLET, .radius = 3};

    angle -= (count - 1) * gap / 2;
    for (int i = 0; i < count; i++)
        spawn(&bullet, from, heading(angle + i * gap, BULLET_SPEED + haste()));
}

void cancel_bullets(void)
{
    for (thing *self = world.things; self < world.things + MAX_THINGS; self++) {
        if (self->kind && self->kind->layer == LAYER_BULLET) {
            sparkle(self->at);
            discard(self);
        }
    }
}

/* ---- How each flies. `role` is 1 or -1: which way up its path is. ---- */

static void weave(thing *self)
{
    int swerve = uc_cos((int)self->age * 2, 36);

    self->velocity = heading(LEFTWARDS - self->role * swerve, 28 + haste());
}

/* In, a shot, and a swoop across the view. */
static void swoop(thing *self)
{
    int turn = clamp((int)self->age - 30, 0, 26);

    self->velocity = heading(LEFTWARDS - self->role * turn, 44 + haste());
    if (self->age == 30)
        fire_fan(self->at, player_bearing(self->at), 1, 0);
}

/* In, some volleys from a hover, and away. */
static void besiege(thing *self)
{
    enum { ARRIVED = 50, LEAVING = 330, VOLLEY = 70 };
    int age = (int)self->age;
    int speed = age < ARRIVED ? ARRIVED + 4 - age : clamp(age - LEAVING, 2, 48);

    self->velocity = heading(LEFTWARDS, speed);
    self->velocity.y = heading(age * 2, 10 * self->role).x;
    if (age < LEAVING && age % VOLLEY == ARRIVED) {
        uc_vec muzzle = plus(self->at, uc_xy(-20, 10));
        fire_fan(muzzle, player_bearing(muzzle), 3, 14);
    }
}

static void flinch(thing *self)
{
    self->at.x += UC_FIXED(1);
}

static void drop_gem(thing *self)
{
    static const kind gem = {
        .art = ART_GEM, .depth = DEPTH_CRAFT, .layer = LAYER_PRIZE, .radius = 16};

    explode(scatter(self->at, 14));
    stage_shake(12);
    spawn(&gem, self->at, heading(LEFTWARDS, 20));
}

static const kind mine = {
    .art = ART_MINE,
    .depth = DEPTH_CRAFT,
    .layer = LAYER_ENEMY,
    .radius = 10,
    .health = 2,
    .points = 50,
    .act = weave,
};

static const kind dart = {
    .art = ART_DART,
    .depth = DEPTH_CRAFT,
    .layer = LAYER_ENEMY,
    .radius = 10,
    .health = 3,
    .points = 100,
    .act = swoop,
};

static const kind hornet = {
    .art = ART_HORNET,
    .depth = DEPTH_CRAFT,
    .layer = LAYER_ENEMY,
    .radius = 15,
    .health = 18,
    .points = 400,
    .act = besiege,
    .hurt = flinch,
    .die = drop_gem,
};

/* ---- The waves ---- */

enum { DOWN = 1, UP = -1 };

typedef struct wave {
    int start;
    const kind *kind;
    int count, gap; /* so many, so many steps apart */
    int y, role;
} wave;

/* clang-format off */
static const wave waves[] = {
    {  60, &mine,   6, 13,  60, DOWN},
    { 190, &mine,   6, 13, 150, UP},
    { 330, &dart,   3, 22,  30, DOWN},
    { 400, &hornet, 1,  1, 100, DOWN},
    { 520, &dart,   3, 22, 180, UP},
    { 640, &mine,   8, 13, 104, DOWN},
    { 640, &mine,   8, 13, 104, UP},
    { 820, &hornet, 1,  1,  56, DOWN},
    { 860, &hornet, 1,  1, 150, UP},
    {1000, &dart,   4, 18,  24, DOWN},
    {1080, &dart,   4, 18, 190, UP},
    {1180, &mine,  10, 13,  48, DOWN},
    {1220, &mine,  10, 13, 160, UP},
    {1330, &hornet, 1,  1, 104, UP},
    {1440, &dart,   5, 20,  20, DOWN},
    {1450, &dart,   5, 20, 194, UP},
    {1520, &mine,   8, 13, 104, DOWN},
};
/* clang-format on */

void waves_step(int time)
{
    for (const wave *next = waves; next < waves + sizeof waves / sizeof *waves; next++) {
        int since = time - next->start;

        if (since >= 0 && since < next->count * next->gap && since % next->gap == 0) {
            thing *craft = spawn(next->kind, uc_xy(VIEW_WIDTH + 24, next->y), uc_xy(0, 0));
            if (craft)
                craft->role = next->role;
        }
    }
}
