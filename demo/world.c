#include "world.h"

#include "sound.h"

#include <string.h>

enum { LEAVES = 8, COMMON_RADIUS = 12, MARGIN = 24, WINGS = 120 };

struct world world;

void world_reset(void)
{
    static uint8_t memory[UC_BSP_SIZE(MAX_THINGS, LEAVES)];

    memset(&world, 0, sizeof world);
    uc_bsp_init(&world.tree, memory, sizeof memory, MAX_THINGS, LEAVES, UC_FIXED(COMMON_RADIUS));
    uc_bsp_build_box(&world.tree, uc_xy(0, 0), uc_xy(VIEW_WIDTH, VIEW_HEIGHT));
}

static uc_sphere sphere(uc_vec at, int radius)
{
    uc_sphere result;

    result.center = at;
    result.radius = UC_FIXED(radius);
    return result;
}

thing *spawn(const kind *sort, uc_vec at, uc_vec velocity)
{
    for (thing *self = world.things; self < world.things + MAX_THINGS; self++) {
        if (self->kind)
            continue;
        memset(self, 0, sizeof *self);
        self->kind = sort;
        self->health = sort->health;
        self->at = at;
        self->velocity = velocity;
        if (sort->layer)
            self->actor = uc_bsp_insert(&world.tree, sphere(at, sort->radius), sort->layer, self);
        return self;
    }
    return NULL;
}

void discard(thing *self)
{
    uc_bsp_remove(&world.tree, self->actor);
    self->kind = NULL;
}

void damage(thing *self, int amount)
{
    if (self->kind->layer != LAYER_ENEMY)
        return;
    if (self->kind->hurt)
        self->kind->hurt(self);
    self->health -= amount;
    if (self->health > 0)
        return;
    world.score += (uint32_t)self->kind->points;
    explode(self->at);
    uc_voice_pitch(uc_sound_play(&sound_blast), UC_PITCH_NORMAL - 4 * self->kind->radius + 48);
    if (self->kind->die)
        self->kind->die(self);
    discard(self);
}

int things_near(uc_vec at, int radius, uc_layers layers, thing *found[MAX_FOUND])
{
    uc_actor actors[MAX_FOUND];
    int count = uc_bsp_overlap(&world.tree, sphere(at, radius), layers, actors, MAX_FOUND);

    if (count > MAX_FOUND)
        count = MAX_FOUND;
    for (int i = 0; i < count; i++)
        found[i] = uc_bsp_user(&world.tree, actors[i]);
    return count;
}

/* Craft wait in the wings, to the right of the view, and the boss's parts reach beyond it. */
static bool has_left(const thing *self)
{
    int x = UC_WHOLE(self->at.x), y = UC_WHOLE(self->at.y);
    int right = VIEW_WIDTH + (self->kind->layer & LAYERS_SOLID ? WINGS : MARGIN);

    return self->kind->depth != DEPTH_BOSS &&
           (x < -MARGIN || x > right || y < -MARGIN || y > VIEW_HEIGHT + MARGIN);
}

static void step(thing *self)
{
    if (self->kind->act)
        self->kind->act(self);
    if (!self->kind)
        return;
    self->age++;
    self->at = plus(self->at, self->velocity);
    if (has_left(self))
        discard(self);
    else if (self->kind->layer)
        uc_bsp_move(&world.tree, self->actor, self->at);
}

void world_step(void)
{
    for (thing *self = world.things; self < world.things + MAX_THINGS; self++)
        if (self->kind)
            step(self);
}

void world_draw(depth wanted)
{
    for (const thing *self = world.things; self < world.things + MAX_THINGS; self++) {
        if (self->kind && self->kind->depth == wanted && self->kind->art != ART_NONE)
            stage_sprite(picture_at(self->kind->art, self->age), UC_WHOLE(self->at.x),
                         UC_WHOLE(self->at.y));
    }
}

uc_vec plus(uc_vec a, uc_vec b)
{
    a.x += b.x;
    a.y += b.y;
    return a;
}

uc_vec minus(uc_vec a, uc_vec b)
{
    a.x -= b.x;
    a.y -= b.y;
    return a;
}

uc_vec heading(int angle, int sixteenths)
{
    uc_vec velocity = {uc_cos(angle, sixteenths * 16) * (UC_FIXED(1) / 256),
                       uc_sin(angle, sixteenths * 16) * (UC_FIXED(1) / 256), 0};

    return velocity;
}

/* Two statements, since C leaves the order of a call's arguments to the compiler. */
uc_vec scatter(uc_vec at, int spread)
{
    at.x += UC_FIXED(uc_random_between(&world.dice, -spread, spread));
    at.y += UC_FIXED(uc_random_between(&world.dice, -spread, spread));
    return at;
}

static void play_once(thing *self)
{
    if (uc_animation_over(&pictures.animations[self->kind->art], self->age + 1))
        discard(self);
}

void explode(uc_vec at)
{
    static const kind blast = {.art = ART_BLAST, .depth = DEPTH_EFFECT, .act = play_once};

    spawn(&blast, at, heading(UC_TURN / 2, 10));
}

void sparkle(uc_vec at)
{
    static const kind spark = {.art = ART_SPARK, .depth = DEPTH_EFFECT, .act = play_once};

    spawn(&spark, at, uc_xy(0, 0));
}
