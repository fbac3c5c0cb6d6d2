/* The sprite spans -ONE to ONE, with x to the right, y up and z towards the eye, whose rays are
 * parallel. ONE is small enough that every product fits 32 bits. */
#include "tracer.h"

#include <unchain/game.h>

#include "palette.h"

typedef tracer_vec vec;

#define BITS       12
#define ONE        (INT32_C(1) << BITS)
#define PERCENT(n) (ONE * (n) / 100)

#define BALL_RADIUS  PERCENT(63)
#define MOON_RADIUS  PERCENT(18)
#define ORBIT_RADIUS PERCENT(84)
#define SEA_DEPTH    PERCENT(190)
#define SQUARE_SIDE  (2 * ONE)
#define HAZE_FALL    PERCENT(14)
#define NOTHING      INT32_MAX

static const vec origin = {0, 0, 0};

/* Unit vectors. The eye looks a little down, which bends the horizon in the ball. */
static const vec light = {-2130, 2621, 2318};
static const vec up = {0, 3974, 992};
static const vec ahead = {0, 992, -3974};
static const vec orbit_across = {3784, 1568, 0};
static const vec orbit_through = {536, -1294, 3849};

/* What a ray sees: a ramp of the palette, and how far up it, from 0 to ONE. */
typedef struct tone {
    int ramp, shades;
    int32_t level;
} tone;

static int32_t dot(const vec *a, const vec *b)
{
    return (a->x * b->x + a->y * b->y + a->z * b->z) >> BITS;
}

/* from + direction * distance */
static vec along(const vec *from, const vec *direction, int32_t distance)
{
    vec v;

    v.x = from->x + (direction->x * distance >> BITS);
    v.y = from->y + (direction->y * distance >> BITS);
    v.z = from->z + (direction->z * distance >> BITS);
    return v;
}

/* Newton's method, from a guess that is not too low. */
static int32_t root(int32_t square, int32_t guess)
{
    for (int32_t better; guess > 0 && (better = (guess + square / guess) >> 1) < guess;)
        guess = better;
    return guess;
}

static vec normal_at(const vec *point, const vec *center, int32_t radius)
{
    vec outwards = along(point, center, -ONE);

    return along(&origin, &outwards, ONE * ONE / radius);
}

/* How far a ray goes before it meets a sphere, or NOTHING. */
static int32_t distance_to(const vec *from, const vec *direction, const vec *center, int32_t radius)
{
    int32_t x = center->x - from->x, y = center->y - from->y, z = center->z - from->z;
    int32_t closest = (x * direction->x + y * direction->y + z * direction->z) >> BITS;
    int32_t inside = radius * radius - (x * x + y * y + z * z - closest * closest);

    return closest <= 0 || inside < 0 ? NOTHING : closest - root(inside, radius);
}

/* The same for a ray from the eye, which needs less arithmetic: the z of what it meets. */
static int32_t height_of(const vec *pixel, const vec *center, int32_t radius)
{
    int32_t x = center->x - pixel->x, y = center->y - pixel->y;
    int32_t inside = radius * radius - x * x - y * y;

    return inside < 0 ? -NOTHING : center->z + root(inside, radius);
}

static tone in_ramp(int ramp, int shades, int32_t level)
{
    tone seen;

    seen.ramp = ramp;
    seen.shades = shades;
    seen.level = level;
    return seen;
}

static vec mirrored(const vec *direction, const vec *normal)
{
    return along(direction, normal, -2 * dot(direction, normal));
}

/* The light's image, in a ray that has left a polished surface: 0 at its edge, ONE in its middle.
 */
static int32_t glint(const vec *direction, int32_t tightness)
{
    return ONE - (ONE - dot(direction, &light)) * tightness;
}

static tone shade_moon(tracer *t, const vec *point, const vec *direction, const vec *moon)
{
    vec normal = normal_at(point, moon, MOON_RADIUS), bounce = mirrored(direction, &normal);
    int32_t lit = dot(&normal, &light), shine = glint(&bounce, 7);
    int32_t level = PERCENT(24) - dot(&normal, &up) / 8; /* the sea's glow from below */

    if (lit > 0) {
        t->rays++;
        if (distance_to(point, &light, &origin, BALL_RADIUS) == NOTHING)
            level += lit * 3 / 4 + (shine > 0 ? shine / 3 : 0);
    }
    return in_ramp(t->ramp, RAMP_SHADES, level);
}

/* A chequered sea, which fades into haze before its squares grow smaller than pixels. */
static tone shade_sea(const vec *from, const vec *direction, int32_t fall)
{
    int32_t level = ONE - fall * 3 / 8, clarity = (fall - HAZE_FALL) * 4;

    if (clarity > 0) {
        vec spot = along(from, direction, (SEA_DEPTH + dot(from, &up)) * ONE / fall);

        if ((spot.x ^ dot(&spot, &ahead)) & SQUARE_SIDE)
            level -= (clarity < ONE ? clarity : ONE) * 3 / 8;
    }
    return in_ramp(RAMP_SEA, RAMP_SHADES, level);
}

static tone shade_ball(tracer *t, const vec *point, const vec *direction)
{
    vec normal = normal_at(point, &origin, BALL_RADIUS), bounce = mirrored(direction, &normal);
    int32_t nearest = NOTHING;
    const vec *moon = NULL;

    t->rays++;
    for (int i = 0; i < TRACER_MOONS; i++) {
        int32_t distance = distance_to(point, &bounce, &t->moons[i], MOON_RADIUS);
        if (distance < nearest) {
            nearest = distance;
            moon = &t->moons[i];
        }
    }
    if (moon) {
        vec spot = along(point, &bounce, nearest);
        return shade_moon(t, &spot, &bounce, moon);
    }
    int32_t rise = dot(&bounce, &up), shine = glint(&bounce, 26);
    if (shine > 0)
        return in_ramp(RAMP_STEEL, RAMP_SHADES, PERCENT(70) + shine / 2);
    if (rise < 0)
        return shade_sea(point, &bounce, -rise);
    return in_ramp(RAMP_SKY, SKY_SHADES, ONE - rise * 3 / 4);
}

/* An ordered dither hides the steps between shades. */
static uint8_t color_of(tone seen, int x, int y)
{
    static const int16_t dither[2][2] = {{512, 2560}, {3584, 1536}};
    int32_t shade = (seen.level * (seen.shades - 1) + dither[y & 1][x & 1]) >> BITS;

    return (uint8_t)(seen.ramp + (shade < 1 ? 1 : shade < seen.shades ? shade : seen.shades - 1));
}

static void trace_pixel(void *context, int x, int y)
{
    static const vec gaze = {0, 0, -ONE};
    tracer *t = context;
    uint8_t *pixel = &t->pixels[(unsigned)y * (unsigned)t->size + (unsigned)x];
    const vec *moon = NULL;
    vec point;

    t->rays++;
    point.x = (2 * x + 1) * ONE / t->size - ONE;
    point.y = ONE - (2 * y + 1) * ONE / t->size;
    point.z = height_of(&point, &origin, BALL_RADIUS);
    for (int i = 0; i < TRACER_MOONS; i++) {
        int32_t z = height_of(&point, &t->moons[i], MOON_RADIUS);
        if (z > point.z) {
            point.z = z;
            moon = &t->moons[i];
        }
    }
    if (point.z == -NOTHING)
        *pixel = COLOR_CLEAR;
    else
        *pixel = color_of(moon ? shade_moon(t, &point, &gaze, moon) : shade_ball(t, &point, &gaze),
                          x, y);
}

void tracer_start(tracer *t, uint8_t *pixels, int size, int phase, int ramp)
{
    t->rays = 0;
    t->pixels = pixels;
    t->size = size;
    t->ramp = ramp;
    for (int i = 0; i < TRACER_MOONS; i++) {
        int angle = (phase % TRACER_PHASES + i * UC_TURN) / TRACER_MOONS;
        vec side = along(&origin, &orbit_across, uc_cos(angle, (int)ORBIT_RADIUS));

        t->moons[i] = along(&side, &orbit_through, uc_sin(angle, (int)ORBIT_RADIUS));
    }
    t->job = uc_job_grid(trace_pixel, t, size, size);
    uc_job_start(&t->job);
}
