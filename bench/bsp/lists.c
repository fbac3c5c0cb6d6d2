/* Only the storage differs from bsp/. The planes, their thickness, the leeway that spares most
 * moves a descent, the walk and both tests of a sphere are the same, and it has no handles to
 * check. */
#include "bench/bsp/lists.h"

#include <glib.h>

#include "bench/bench.h"
#include "bsp/ray.h"

enum { ACTOR_BYTES = 512 };

/* All that the tree needs shares one cache line. */
typedef struct linked {
    _Alignas(64) uc_sphere sphere;
    struct linked *next, **link; /* `link` is what points here */
    uc_vec anchor;
    uint32_t leeway;
    int node, index;
    char rest_of_the_game[ACTOR_BYTES - 64];
} linked;

static void attach(lists *l, linked *actor, int node)
{
    actor->node = node;
    actor->link = &l->heads[node];
    actor->next = l->heads[node];
    if (actor->next)
        actor->next->link = &actor->next;
    l->heads[node] = actor;
    l->base.tree.nodes[node].count++;
}

static void detach(lists *l, linked *actor)
{
    *actor->link = actor->next;
    if (actor->next)
        actor->next->link = actor->link;
    l->base.tree.nodes[actor->node].count--;
}

/* No radius here exceeds the planes' thickness and no list is ever full, so this ends in a leaf. */
static int find_leaf(const uc_bsp *tree, linked *actor)
{
    uc_fixed least = INT32_MAX;
    int at = ROOT;

    while (tree->nodes[at].children) {
        uc_fixed height = height_over(&tree->nodes[at], &actor->sphere.center);

        least = lesser(least, (uc_fixed)magnitude(height));
        at = tree->nodes[at].children + (height >= 0);
    }
    actor->anchor = actor->sphere.center;
    actor->leeway = (uint32_t)least + (uint32_t)(tree->thickness - actor->sphere.radius);
    return at;
}

static void move(lists *l, linked *actor, uc_vec center)
{
    actor->sphere.center = center;
    if (city_distance(&center, &actor->anchor) <= actor->leeway)
        return;
    int leaf = find_leaf(&l->base.tree, actor);
    if (leaf != actor->node) {
        detach(l, actor);
        attach(l, actor, leaf);
    }
}

/* One lane of the host's sift. */
static bool is_near(const uc_sphere *sphere, const bsp_ray *ray, const float direction[3])
{
    float x = (float)(sphere->center.x - ray->from.x), y = (float)(sphere->center.y - ray->from.y);
    float z = (float)(sphere->center.z - ray->from.z), radius = (float)sphere->radius + 2048;
    float closest = x * direction[0] + y * direction[1] + z * direction[2];
    float aside_squared = (x * x + y * y + z * z) * (1 - 0x1p-19f) - closest * closest;

    return aside_squared <= radius * radius && closest + radius >= 0;
}

static int nearest(const lists *l, const segment *s)
{
    bsp_ray ray = ray_between(&s->from, &s->to);
    const float direction[] = {(float)ray.direction.x / UNIT, (float)ray.direction.y / UNIT,
                               (float)ray.direction.z / UNIT};
    int best = NO_HIT;
    bsp_walk walk;
    bsp_stretch stretch;

    begin_walk(&walk, &ray);
    while (next_stretch(&walk, &l->base.tree, &ray, &stretch)) {
        for (const linked *actor = l->heads[stretch.node]; actor; actor = actor->next) {
            if (!is_near(&actor->sphere, &ray, direction))
                continue;
            uc_fixed distance = first_touch(&ray, &actor->sphere);
            if (distance == MISS)
                continue;
            if (distance < ray.length || best == NO_HIT || actor->index < best)
                best = actor->index;
            ray.length = distance;
        }
    }
    return best;
}

lists lists_make(int count, bool clustered, int actors_a_leaf)
{
    lists l = {.base = ours_make(count, clustered, actors_a_leaf)};
    uc_bsp *tree = &l.base.tree;
    uint64_t seed = 1;

    l.heads = g_new0(linked *, (gsize)tree->node_count);
    l.actors = g_new0(linked *, (gsize)count);
    l.pool = g_aligned_alloc0((gsize)count, sizeof(linked), _Alignof(linked));
    for (int i = 0; i < tree->node_count; i++)
        tree->nodes[i].count = 0;
    for (int i = 0; i < count; i++) { /* a shuffle */
        int other = random_between(&seed, 0, i);
        l.actors[i] = l.actors[other];
        l.actors[other] = &l.pool[i];
    }
    for (int i = 0; i < count; i++) {
        const walker *w = &l.base.crowd.walkers[i];

        l.actors[i]->sphere = (uc_sphere){{w->x, w->y, 0}, w->radius};
        l.actors[i]->index = i;
        attach(&l, l.actors[i], find_leaf(tree, l.actors[i]));
    }
    return l;
}

void lists_run(void *context)
{
    lists *l = context;
    crowd *c = &l->base.crowd;

    for (int frame = 0; frame < FRAMES; frame++) {
        for (int i = 0; i < c->count; i++) {
            crowd_step(c, &c->walkers[i]);
            move(l, l->actors[i], (uc_vec){c->walkers[i].x, c->walkers[i].y, 0});
        }
        for (int i = frame * SEGMENTS; i < (frame + 1) * SEGMENTS; i++)
            c->answers[i] = nearest(l, &c->segments[i]);
    }
}

void lists_free(lists *l)
{
    ours_free(&l->base);
    g_free(l->heads);
    g_free(l->actors);
    g_aligned_free(l->pool);
}
