/* Spheres against spheres: overlaps and pairs. */
#include "bsp/tree.h"

#include <assert.h>
#include <limits.h>

/* A search that hands back one touching entry at a time. */
typedef struct search {
    const uc_bsp *tree;
    uc_sphere sphere;
    uc_layers layers;
    int entry, end; /* what is left of the node in hand */
    int waiting;
    int nodes[UC_BSP_DEPTH + 1];
} search;

enum { FINISHED = -1 };

static void begin(search *s, const uc_bsp *tree, const uc_sphere *sphere, uc_layers layers)
{
    s->tree = tree;
    s->sphere = *sphere;
    s->layers = layers;
    s->entry = s->end = 0;
    s->nodes[0] = ROOT;
    s->waiting = 1;
}

/* Most fail on the first two comparisons, which multiply nothing. */
static bool touching(const uc_sphere *a, const uc_sphere *b)
{
    uc_fixed reach = a->radius + b->radius;

    if (!within(a->center.x - b->center.x, reach) || !within(a->center.y - b->center.y, reach))
        return false;
    uc_vec apart = difference(&a->center, &b->center);
    return dot(&apart, &apart) <= square(reach);
}

static void open_node(search *s)
{
    const bsp_node *node = &s->tree->nodes[s->nodes[--s->waiting]];

    s->entry = node->first;
    s->end = node->first + node->count;
    if (node->children) {
        uc_fixed reach = s->sphere.radius + s->tree->thickness + SLACK;
        uc_fixed height = height_over(node, &s->sphere.center);

        if (height >= -reach)
            s->nodes[s->waiting++] = node->children + 1;
        if (height <= reach)
            s->nodes[s->waiting++] = node->children;
    }
}

static int next_entry(search *s)
{
    const uc_sphere *spheres = s->tree->spheres;
    const bsp_tag *tags = s->tree->tags;

    for (;; open_node(s)) {
        for (int entry = s->entry; entry < s->end; entry++) {
            if ((tags[entry].layers & s->layers) && touching(&spheres[entry], &s->sphere)) {
                s->entry = entry + 1;
                return entry;
            }
        }
        if (s->waiting == 0)
            return FINISHED;
    }
}

int uc_bsp_overlap(const uc_bsp *tree, uc_sphere sphere, uc_layers layers, uc_actor *actors,
                   int capacity)
{
    search s;
    int found = 0;

    assert(point_in_range(&sphere.center) && radius_in_range(sphere.radius));
    begin(&s, tree, &sphere, layers);
    for (int entry; (entry = next_entry(&s)) != FINISHED; found++)
        if (found < capacity)
            actors[found] = tree->tags[entry].actor;
    return found;
}

/* A pair that qualifies both ways round is found twice. The lower index keeps it, and so no actor
 * is paired with itself either. */
static bool keeps_pair(const bsp_tag *one, const bsp_tag *other, uc_layers a, uc_layers b)
{
    return one->actor.index < other->actor.index || !(other->layers & a) || !(one->layers & b);
}

int uc_bsp_pairs(const uc_bsp *tree, uc_layers a, uc_layers b, uc_pair *pairs, int capacity)
{
    const bsp_tag *tags = tree->tags;
    search s;
    int found = 0;

    for (const bsp_node *node = tree->nodes; node < tree->nodes + tree->node_count; node++) {
        for (int one = node->first; one < node->first + node->count; one++) {
            if (!(tags[one].layers & a))
                continue;
            begin(&s, tree, &tree->spheres[one], b);
            for (int other; (other = next_entry(&s)) != FINISHED;) {
                if (!keeps_pair(&tags[one], &tags[other], a, b))
                    continue;
                if (found < capacity) {
                    pairs[found].a = tags[one].actor;
                    pairs[found].b = tags[other].actor;
                }
                if (++found == INT_MAX)
                    return found;
            }
        }
    }
    return found;
}
