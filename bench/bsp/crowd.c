#include "bench/bsp/crowd.h"

#include <glib.h>
#include <math.h>

#include "bench/bench.h"

enum { CLUSTERS = 16, CASTS = SEGMENTS * FRAMES };

static uc_vec heading(uint64_t *seed, uc_fixed length)
{
    double angle = random_next(seed) * (2 * G_PI / UINT32_MAX);

    return (uc_vec){(uc_fixed)(length * cos(angle)), (uc_fixed)(length * sin(angle)), 0};
}

static uc_vec point_in(uint64_t *seed, uc_vec corner, uc_fixed side)
{
    corner.x += random_between(seed, 0, side);
    corner.y += random_between(seed, 0, side);
    return corner;
}

crowd crowd_make(int count, bool clustered)
{
    crowd c = {.count = count, .clustered = clustered, .side = UC_FIXED(sqrt(25.0 * count))};
    uc_vec corners[CLUSTERS];
    uint64_t seed = 1993;

    c.pen = clustered ? (uc_fixed)(c.side * sqrt(0.1 / CLUSTERS)) : c.side;
    c.walkers = g_new(walker, (gsize)count);
    c.segments = g_new(segment, CASTS);
    c.answers = g_new0(int, CASTS);
    for (int i = 0; i < CLUSTERS; i++)
        corners[i] = point_in(&seed, uc_xy(0, 0), c.side - c.pen);
    for (int i = 0; i < count; i++) {
        uc_vec corner = corners[i % CLUSTERS], at = point_in(&seed, corner, c.pen);
        uc_vec speed = heading(&seed, random_between(&seed, 0, UC_FIXED(0.1)));
        uc_fixed radius = random_between(&seed, UC_FIXED(0.25), UC_FIXED(1));

        c.walkers[i] = (walker){at.x, at.y, radius, speed.x, speed.y, corner.x, corner.y};
    }
    for (int i = 0; i < CASTS; i++) {
        uc_vec from = point_in(&seed, corners[random_next(&seed) % CLUSTERS], c.pen);
        uc_vec reach = heading(&seed, UC_FIXED(50));

        c.segments[i] = (segment){from, {from.x + reach.x, from.y + reach.y, 0}};
    }
    return c;
}

void crowd_free(crowd *c)
{
    g_free(c->walkers);
    g_free(c->segments);
    g_free(c->answers);
}

double crowd_agreement(const crowd *a, const crowd *b)
{
    int same = 0;

    for (int i = 0; i < CASTS; i++)
        same += a->answers[i] == b->answers[i];
    return (double)same / CASTS;
}

void crowd_each(void (*race)(int count, bool clustered))
{
    static const int counts[] = {100, HEADLINE, 100000};

    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        race(counts[i], false);
        race(counts[i], true);
    }
}

static void ours_move(ours *o)
{
    for (int i = 0; i < o->crowd.count; i++) {
        walker *w = &o->crowd.walkers[i];

        crowd_step(&o->crowd, w);
        uc_bsp_move(&o->tree, o->actors[i], (uc_vec){w->x, w->y, 0});
    }
}

ours ours_make(int count, bool clustered, int actors_a_leaf)
{
    int leaves = count / actors_a_leaf;
    size_t size = UC_BSP_SIZE((size_t)count, (size_t)leaves);
    ours o = {.crowd = crowd_make(count, clustered), .memory = g_malloc(size)};

    o.actors = g_new(uc_actor, (gsize)count);
    if (!uc_bsp_init(&o.tree, o.memory, size, count, leaves, UC_FIXED(1)))
        g_error("the tree was refused");
    for (int i = 0; i < count; i++) {
        walker *w = &o.crowd.walkers[i];
        o.actors[i] = uc_bsp_insert(&o.tree, (uc_sphere){{w->x, w->y, 0}, w->radius}, 1, w);
    }
    if (clustered)
        uc_bsp_build_actors(&o.tree);
    else
        uc_bsp_build_box(&o.tree, uc_xy(0, 0), (uc_vec){o.crowd.side, o.crowd.side, 0});
    for (int frame = 0; frame < WARM_UP; frame++)
        ours_move(&o);
    return o;
}

void ours_run(void *context)
{
    ours *o = context;

    for (int frame = 0; frame < FRAMES; frame++) {
        ours_move(o);
        for (int i = frame * SEGMENTS; i < (frame + 1) * SEGMENTS; i++) {
            const segment *s = &o->crowd.segments[i];
            uc_hit hit;

            o->crowd.answers[i] = uc_bsp_nearest(&o->tree, s->from, s->to, UC_ALL_LAYERS, &hit)
                                      ? hit.actor.index
                                      : NO_HIT;
        }
    }
}

void ours_free(ours *o)
{
    crowd_free(&o->crowd);
    g_free(o->memory);
    g_free(o->actors);
}
