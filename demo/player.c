#include "player.h"

#include "sound.h"

enum { START_X = 48, LIVES = 3, RELOAD = 7, RESPAWN = 70, SHIELD = 130 };
enum { SHOT_SPEED = 8 * 16, RAM_DAMAGE = 4, GEM_POINTS = 500 };

struct player player;

void player_reset(void)
{
    static const struct player fresh = {
        .x = START_X, .y = VIEW_HEIGHT / 2, .lives = LIVES, .power = 1};

    player = fresh;
}

void player_reward(void)
{
    if (player.lives > 0 && player.lives < LIVES)
        player.lives++;
}

int player_bearing(uc_vec from)
{
    return uc_angle(player.x - UC_WHOLE(from.x), player.y - UC_WHOLE(from.y));
}

/* A shot is the segment that it covers in a step, so however fast, it passes through nothing. */
static void fly_shot(thing *self)
{
    uc_hit hit;

    if (self->at.x > UC_FIXED(VIEW_WIDTH - 16)) {
        discard(self);
    } else if (uc_bsp_nearest(&world.tree, self->at, plus(self->at, self->velocity), LAYERS_SOLID,
                              &hit)) {
        discard(self);
        sparkle(hit.point);
        damage(uc_bsp_user(&world.tree, hit.actor), 1);
    }
}

static void fire(void)
{
    static const kind shot = {.art = ART_SHOT, .depth = DEPTH_EFFECT, .act = fly_shot};

    for (int gun = 0; gun < player.power; gun++) {
        int side = 2 * gun - (player.power - 1); /* 0; -1 and 1; or -2, 0 and 2 */
        int angle = side / 2 * 4;

        spawn(&shot, uc_xy(player.x + 10, player.y + 1 + 3 * side), heading(angle, SHOT_SPEED));
    }
    uc_sound_play(&sound_shot);
    player.reload = RELOAD;
}

static void collect(thing *gem)
{
    player.power = clamp(player.power + 1, 1, MAX_POWER);
    world.score += GEM_POINTS;
    for (int i = 0; i < 4; i++)
        sparkle(scatter(gem->at, 12));
    uc_sound_play(&sound_gem);
    discard(gem);
}

static void crash(thing *into)
{
    for (int i = 0; i < 3; i++)
        explode(scatter(uc_xy(player.x, player.y), 12));
    uc_sound_play(&sound_crash);
    stage_shake(30);
    damage(into, RAM_DAMAGE);

    player.lives--;
    player.power = clamp(player.power - 1, 1, MAX_POWER);
    player.absent = RESPAWN;
    player.shield = SHIELD;
    player.x = START_X;
    player.y = VIEW_HEIGHT / 2;
}

static void touch_things(void)
{
    uc_vec at = uc_xy(player.x, player.y);
    thing *found[MAX_FOUND];

    if (things_near(at, PLAYER_RADIUS, LAYER_PRIZE, found))
        collect(found[0]);
    if (player.shield > 0)
        player.shield--;
    else if (things_near(at, PLAYER_RADIUS, LAYERS_DEADLY, found))
        crash(found[0]);
}

void player_step(controls input)
{
    if (player.absent > 0) {
        player.absent -= player.lives > 0;
        return;
    }
    player.age++;
    player.tilt = input.y;
    player.x = clamp(player.x + input.x * PLAYER_SPEED, 16, VIEW_WIDTH - 16);
    player.y = clamp(player.y + input.y * PLAYER_SPEED, 8, VIEW_HEIGHT - 8);
    player.reload -= player.reload > 0;
    if (input.fire && player.reload == 0)
        fire();
    touch_things();
}

void player_draw(void)
{
    bool blinking = player.shield % 8 >= 5;

    if (player.absent > 0 || blinking)
        return;
    stage_sprite(picture_at(ART_FLAME, player.age), player.x - 21, player.y);
    stage_sprite(picture(ART_SHIP, 1 + player.tilt), player.x, player.y);
}
