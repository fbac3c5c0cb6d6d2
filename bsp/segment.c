/* The nearest hit, and all hits, along a segment. */
#include "bsp/ray.h"

#include <assert.h>

/* The nearest `capacity` hits so far, as a heap with the furthest on top. */
typedef struct tally {
    uc_hit *hits;
    int capacity, kept, found;
    uc_layers layers;
    bool count_all;
} tally;

static bool is_before(const uc_hit *a, const uc_hit *b)
{
    return a->distance != b->distance ? a->distance < b->distance : a->actor.index < b->actor.index;
}

/* Puts `hit` in place of the top one. */
static void replace_top(uc_hit *heap, int count, const uc_hit *hit)
{
    int at = 0;

    for (int child; (child = 2 * at + 1) < count; at = child) {
        if (child + 1 < count && is_before(&heap[child], &heap[child + 1]))
            child++;
        if (!is_before(hit, &heap[child]))
            break;
        heap[at] = heap[child];
    }
    heap[at] = *hit;
}

static void record(tally *t, const uc_hit *hit)
{
    t->found++;
    if (t->kept < t->capacity) {
        int at = t->kept++;

        for (; at > 0 && is_before(&t->hits[(at - 1) / 2], hit); at = (at - 1) / 2)
            t->hits[at] = t->hits[(at - 1) / 2];
        t->hits[at] = *hit;
    } else if (t->kept > 0 && is_before(hit, &t->hits[0])) {
        replace_top(t->hits, t->kept, hit);
    }
}

static void sort_heap(uc_hit *heap, int count)
{
    while (--count > 0) {
        uc_hit last = heap[count];

        heap[count] = heap[0];
        replace_top(heap, count, &last);
    }
}

/* Of a number that is not zero. Multiplying a de Bruijn sequence by a power of two leaves five bits
 * on top that no other power does. */
static int lowest_bit(uint32_t bits)
{
    static const uint8_t place[32] = {0,  1,  28, 2,  29, 14, 24, 3, 30, 22, 20, 15, 25, 17, 4,  8,
                                      31, 27, 13, 23, 21, 19, 16, 7, 26, 12, 18, 6,  11, 5,  10, 9};

    return place[(uint32_t)((bits & (0 - bits)) * UINT32_C(0x077CB531)) >> 27];
}

static void scan(const uc_bsp *tree, bsp_ray *ray, const bsp_stretch *stretch, tally *t)
{
    const bsp_node *node = &tree->nodes[stretch->node];
    int end = node->first + node->count;

    for (int first = node->first; first < end; first += SIFT_MAX) {
        int count = end - first < SIFT_MAX ? end - first : SIFT_MAX;
        uint32_t likely = uc_bsp_sift(&tree->spheres[first], count, ray, stretch);

        for (; likely; likely &= likely - 1) {
            int entry = first + lowest_bit(likely);
            uc_hit hit = {0};

            if (!(tree->tags[entry].layers & t->layers))
                continue;
            hit.actor = tree->tags[entry].actor;
            hit.distance = first_touch(ray, &tree->spheres[entry]);
            if (hit.distance == MISS)
                continue;
            record(t, &hit);
            if (!t->count_all)
                ray->length = hit.distance;
        }
    }
}

/* Unless it must count them all, it looks no further than the hit that it has. */
static int cast(const uc_bsp *tree, const uc_vec *from, const uc_vec *to, uc_layers layers,
                uc_hit *hits, int capacity, bool count_all)
{
    assert(point_in_range(from) && point_in_range(to));
    bsp_ray ray = ray_between(from, to);
    tally t = {0};
    bsp_walk walk;
    bsp_stretch stretch;

    t.hits = hits;
    t.capacity = capacity;
    t.layers = layers;
    t.count_all = count_all;
    begin_walk(&walk, &ray);
    while (next_stretch(&walk, tree, &ray, &stretch))
        scan(tree, &ray, &stretch, &t);
    sort_heap(hits, t.kept);
    for (int i = 0; i < t.kept; i++)
        hits[i].point = point_along(&ray, hits[i].distance);
    return t.found;
}

bool uc_bsp_nearest(const uc_bsp *tree, uc_vec from, uc_vec to, uc_layers layers, uc_hit *hit)
{
    return cast(tree, &from, &to, layers, hit, 1, false) > 0;
}

int uc_bsp_hits(const uc_bsp *tree, uc_vec from, uc_vec to, uc_layers layers, uc_hit *hits,
                int capacity)
{
    return cast(tree, &from, &to, layers, hits, capacity, true);
}
