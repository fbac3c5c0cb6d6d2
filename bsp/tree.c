/* Laying a tree out in the caller's memory, and describing its nodes. */
#include "bsp/tree.h"

#include <assert.h>
#include <string.h>

enum { CACHE_LINE = 64 };

/* What UC_BSP_SIZE and COORDINATE take for granted. C99 has no static assertion. */
typedef char sizes_fit[sizeof(bsp_node) <= 32 && sizeof(bsp_slot) <= 32 && sizeof(bsp_tag) <= 12 &&
                               sizeof(uc_sphere) == 4 * sizeof(uc_fixed)
                           ? 1
                           : -1];

static bool count_in_range(long count)
{
    return count >= 1 && count <= UC_BSP_LIMIT;
}

/* The arrays go in order of alignment, strictest first. */
static void lay_out(uc_bsp *tree, uint8_t *memory)
{
    int nodes = 2 * tree->leaf_limit - 1;
    int entries = tree->actor_limit + (nodes - 1) * tree->room;
    uint8_t *start = memory + (size_t)((0 - (uintptr_t)memory) % CACHE_LINE);

    tree->nodes = (bsp_node *)start;
    tree->spheres = (uc_sphere *)(tree->nodes + nodes);
    tree->slots = (bsp_slot *)(tree->spheres + entries + SPARE_SPHERES);
    tree->tags = (bsp_tag *)(tree->slots + tree->actor_limit);
    memset(start, 0, (size_t)((uint8_t *)(tree->tags + entries) - start));
    for (int i = 1; i < nodes; i++)
        tree->nodes[i].first = tree->actor_limit + (i - 1) * tree->room;
}

bool uc_bsp_init(uc_bsp *tree, void *memory, size_t size, int actors, int leaves,
                 uc_fixed thickness)
{
    memset(tree, 0, sizeof *tree);
    if (!count_in_range(actors) || !count_in_range(leaves) || !radius_in_range(thickness) ||
        !memory || size < UC_BSP_SIZE((unsigned long)actors, (unsigned long)leaves))
        return false;
    tree->node_count = 1;
    tree->actor_limit = actors;
    tree->leaf_limit = leaves;
    tree->room = UC_BSP_ROOM(actors, leaves);
    tree->thickness = thickness;
    lay_out(tree, memory);
    for (int i = 0; i < actors; i++)
        tree->slots[i].entry = i + 1;
    return true;
}

uc_node_info uc_bsp_node_info(const uc_bsp *tree, int node)
{
    uc_node_info info = {0};

    assert(node >= 0 && node < tree->node_count);
    const bsp_node *inside = &tree->nodes[node];
    info.actor_count = inside->count;
    if (inside->children) {
        uc_vec normal = scaled(&inside->normal, UC_FIXED(1));
        info.plane.a = normal.x;
        info.plane.b = normal.y;
        info.plane.c = normal.z;
        info.plane.d = inside->offset;
        info.back = inside->children;
        info.front = inside->children + 1;
    }
    return info;
}
