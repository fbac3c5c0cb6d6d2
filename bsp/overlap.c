/* Spheres against spheres: overlaps and pairs. */
#include "bsp/tree.h"

#include <assert.h>
#include <limits.h>

/* A search that hands back one touching actor at a time. */
typedef struct search {
    const uc_bsp *tree;
    uc_sphere sphere;
    uc_layers layers;
    const uc_sphere *next, *end; /* what is left of the node in hand */
    int waiting;
    int nodes[UC_BSP_DEPTH + 1];
} search;

static void begin(search *s, const uc_bsp *tree, const uc_sphere *sphere, uc_layers layers)
{
    s->tree = tree;
    s->sphere = *sphere;
    s->layers = layers;
    s->next = s->end = NULL;
    s->nodes[0] = ROOT;
    s->waiting = 1;
}

/* Seen from above. Most actors fail this, and it multiplies nothing. */
static bool boxes_meet(const uc_sphere *a, const uc_sphere *b)
{
    uc_fixed reach = a->radius + b->radius;

    return within(a->center.x - b->center.x, reach) && within(a->center.y - b->center.y, reach);
}

static bool spheres_meet(const uc_sphere *a, const uc_sphere *b)
{
    uc_vec apart = difference(&a->center, &b->center);

    return dot(&apart, &apart) <= square(a->radius + b->radius);
}

/* Takes in hand the first node, down from the last one waiting, that has actors or is a leaf. */
static void open_node(search *s)
{
    const bsp_node *nodes = s->tree->nodes, *node = &nodes[s->nodes[--s->waiting]];
    uc_fixed reach = s->sphere.radius + s->tree->thickness + SLACK;

    while (node->children) {
        uc_fixed height = height_over(node, &s->sphere.center);
        int next = node->children + (height > reach);

        if (within(height, reach))
            s->nodes[s->waiting++] = next + 1;
        if (node->count > 0) {
            s->nodes[s->waiting++] = next;
            break;
        }
        node = &nodes[next];
    }
    s->next = &s->tree->spheres[node->first];
    s->end = s->next + node->count;
}

/* NULL when there are no more. */
static const bsp_tag *next_touching(search *s)
{
    for (;; open_node(s)) {
        for (const uc_sphere *other = s->next, *end = s->end; other != end; other++) {
            if (!boxes_meet(other, &s->sphere))
                continue;
            const bsp_tag *tag = &s->tree->tags[other - s->tree->spheres];
            if ((tag->layers & s->layers) && spheres_meet(other, &s->sphere)) {
                s->next = other + 1;
                return tag;
            }
        }
        if (s->waiting == 0)
            return NULL;
    }
}

int uc_bsp_overlap(const uc_bsp *tree, uc_sphere sphere, uc_layers layers, uc_actor *actors,
                   int capacity)
{
    search s;
    int found = 0;

    assert(point_in_range(&sphere.center) && radius_in_range(sphere.radius));
    begin(&s, tree, &sphere, layers);
    for (const bsp_tag *tag; (tag = next_touching(&s)) != NULL; found++)
        if (found < capacity)
            actors[found] = tag->actor;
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
            for (const bsp_tag *other; (other = next_touching(&s)) != NULL;) {
                if (!keeps_pair(&tags[one], other, a, b))
                    continue;
                if (found < capacity) {
                    pairs[found].a = tags[one].actor;
                    pairs[found].b = other->actor;
                }
                if (++found == INT_MAX)
                    return found;
            }
        }
    }
    return found;
}
