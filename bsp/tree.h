/* The inside of a tree.
 *
 * A node's actors are a run of entries, and an entry is the same place in two arrays: `spheres`,
 * which queries scan, and `tags`, which they read only for a near miss or a hit. A handle names a
 * slot, which stays put and knows its actor's entry.
 *
 * The one invariant: no actor reaches further than `thickness` through the plane of any node above
 * its own, give or take rounding. Queries treat planes as SLACK thicker still. */
#ifndef BSP_TREE_H
#define BSP_TREE_H

#include "bsp/space.h"

enum { SLACK = 8 * UC_BSP_TOLERANCE };
enum { ROOT = 0, OBLIQUE = 3 };

/* Spheres after the last entry, so that a vector loop may read a whole group. */
enum { SPARE_SPHERES = 3 };

typedef struct uc_bsp_node {
    uc_vec normal;
    uc_fixed offset;
    int axis;     /* the one that the normal points up, which saves multiplying, or OBLIQUE */
    int children; /* the back one, with the front one after it; 0 in a leaf */
    int first, count;
} bsp_node;

typedef struct uc_bsp_tag {
    uc_actor actor;
    uc_layers layers;
} bsp_tag;

/* While its centre keeps within `leeway` of `anchor`, an actor surely belongs where it is. */
typedef struct uc_bsp_slot {
    void *user;
    uint32_t generation; /* odd while it has an actor */
    int entry;           /* of a free slot: the next free slot */
    uc_vec anchor;
    uint32_t leeway;
} bsp_slot;

/* The root's entries come first, and then `room` for each other node. */
static inline int node_of(const uc_bsp *tree, int entry)
{
    return entry < tree->actor_limit ? ROOT : 1 + (entry - tree->actor_limit) / tree->room;
}

/* Positive in front of the node's plane. */
static inline uc_fixed height_over(const bsp_node *node, const uc_vec *point)
{
    if (node->axis == OBLIQUE)
        return rescale(dot(&node->normal, point)) + node->offset;
    return COORDINATE(point, node->axis) + node->offset;
}

/* A builder gathers every actor into the root, which drops all the planes. It may then reorder the
 * root's entries as it likes while it adds planes. Scattering sends the actors back down. */
void uc_bsp_gather(uc_bsp *tree);
void uc_bsp_scatter(uc_bsp *tree);

#endif
