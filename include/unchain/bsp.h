/* A BSP of moving actors: what a shot hits, what a blast reaches, and who touches whom.
 *
 * Planes divide space into a tree. An actor is a sphere, kept in the deepest node that holds all
 * of it and has room. The planes decide only how fast an answer comes, never who is in it.
 *
 *     static uint8_t memory[UC_BSP_SIZE(100, 16)];
 *     uc_bsp world;
 *     uc_hit hit;
 *
 *     uc_bsp_init(&world, memory, sizeof memory, 100, 16, UC_FIXED(8));
 *     uc_bsp_build_box(&world, uc_xy(0, 0), uc_xy(320, 240));
 *
 *     alien->actor = uc_bsp_insert(&world, uc_disc(160, 40, 8), ALIENS, alien);
 *     uc_bsp_move(&world, alien->actor, uc_xy(161, 41));
 *     if (uc_bsp_nearest(&world, uc_xy(160, 200), uc_xy(160, 0), ALIENS, &hit))
 *         explode(uc_bsp_user(&world, hit.actor));
 *
 * It is all integers: the same calls give the same answers, in the same order, on every machine. */
#ifndef UNCHAIN_BSP_H
#define UNCHAIN_BSP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Space ---- */

typedef int32_t uc_fixed; /* 16.16: in a 2D game, pixels and 65,536ths of a pixel */

#define UC_FIXED(whole) ((uc_fixed)((whole) * INT32_C(65536)))
#define UC_WHOLE(fixed) ((int)((fixed) >> 16)) /* rounds down */

/* The range. Coordinates lie within this of zero, and radii from zero to this, ends included. */
#define UC_BSP_RANGE UC_FIXED(8192)

typedef struct uc_vec {
    uc_fixed x, y, z;
} uc_vec;

typedef struct uc_sphere {
    uc_vec center;
    uc_fixed radius;
} uc_sphere;

/* Where ax + by + cz + d = 0. Its front is where that is positive. (a, b, c) may have any length
 * but zero. */
typedef struct uc_plane {
    uc_fixed a, b, c, d;
} uc_plane;

/* A 2D game leaves z at zero. These two take whole pixels. */
uc_vec uc_xy(int x, int y);
uc_sphere uc_disc(int x, int y, int radius);

/* The upright plane through two points, whose z is ignored. On a screen, where y runs down, its
 * front is to the right of one who walks from `from` to `to`. */
uc_plane uc_wall(uc_vec from, uc_vec to);

/* ---- The tree ---- */

typedef struct uc_bsp {
    int actor_count, node_count; /* read these; the rest is private */
    int actor_limit, leaf_limit, room, free_slot;
    uc_fixed thickness;
    uc_sphere *spheres;
    struct uc_bsp_node *nodes;
    struct uc_bsp_slot *slots;
    struct uc_bsp_tag *tags;
} uc_bsp;

/* How many actors a node holds. The root holds them all, so a move always finds room. */
#define UC_BSP_ROOM(actors, leaves) (2 * ((actors) / (leaves)) + 4)

/* The bytes that a tree needs, at any alignment. A constant, if its arguments are. */
#define UC_BSP_SIZE(actors, leaves)                                                                \
    (128 + 60UL * (actors) + 64UL * (leaves) + 56UL * ((leaves) - 1) * UC_BSP_ROOM(actors, leaves))

/* The most actors, and the most leaves. Where `int` has 16 bits, the size must be under 64 KB. */
#define UC_BSP_LIMIT 1000000L

/* Makes an empty tree with no planes, in `memory`, for up to `actors` actors and `leaves` leaves.
 * A leaf for every 8 to 32 actors is about right. An actor may reach `thickness` through a plane
 * before it straddles it and goes up the tree: give the radius of your larger common actors.
 * Returns false if a number is out of range or `size` is too small. */
bool uc_bsp_init(uc_bsp *tree, void *memory, size_t size, int actors, int leaves,
                 uc_fixed thickness);

/* Each of the three builders replaces all the planes, at any time. Actors and handles stay. */

/* Cuts a box into equal cells. Actors may still go outside it. */
void uc_bsp_build_box(uc_bsp *tree, uc_vec low, uc_vec high);

/* Gives each leaf an equal share of the actors, as they stand now. */
void uc_bsp_build_actors(uc_bsp *tree);

/* Takes a level's own tree, whose root is splits[0]. Returns false, and changes nothing, if a
 * plane has no direction or lies beyond the range's corners, an index is outside `splits`, or the
 * tree is deeper than UC_BSP_DEPTH or has too many leaves: `count` splits make count + 1. */
#define UC_BSP_DEPTH 64
typedef struct uc_split {
    uc_plane plane;
    int front, back; /* the index of the split on that side, or 0 for a leaf */
} uc_split;

bool uc_bsp_build_planes(uc_bsp *tree, const uc_split *splits, int count);

/* ---- Actors ---- */

/* A handle. It goes stale when its actor is removed, even if another takes its place, and every
 * call refuses a stale one. A handle of all zeros is always stale. */
typedef struct uc_actor {
    int index; /* below the tree's `actors`, and no other living actor's */
    uint32_t generation;
} uc_actor;

/* An actor is on some of 16 layers, a bit each. A query finds those on any layer that it names. */
typedef uint16_t uc_layers;
#define UC_ALL_LAYERS 0xFFFFu

/* `user` is yours. If the tree is full or the sphere out of range, nothing changes, and the handle
 * is stale: ask uc_bsp_has. */
uc_actor uc_bsp_insert(uc_bsp *tree, uc_sphere sphere, uc_layers layers, void *user);

/* These return false, and change nothing, for a stale handle or a number out of range. */
static inline bool uc_bsp_move(uc_bsp *tree, uc_actor actor, uc_vec center);
bool uc_bsp_change(uc_bsp *tree, uc_actor actor, uc_fixed radius, uc_layers layers);
bool uc_bsp_remove(uc_bsp *tree, uc_actor actor);

bool uc_bsp_has(const uc_bsp *tree, uc_actor actor);
void *uc_bsp_user(const uc_bsp *tree, uc_actor actor); /* NULL if stale */

/* ---- Queries ----
 *
 * Their points and spheres must be in range. Those that fill an array return how many they found,
 * and write no more than `capacity`, which may be 0. The tree is yours to change while you read
 * the results.
 *
 * Spheres that just touch count, and that test is exact. A segment is tested to within
 * UC_BSP_TOLERANCE of a sphere's surface, and exactly if it has no length. */
#define UC_BSP_TOLERANCE 16 /* 1/4096 */

typedef struct uc_hit {
    uc_actor actor;
    uc_fixed distance; /* from the segment's start; 0 if that is inside the actor */
    uc_vec point;      /* where the segment first touches the actor */
} uc_hit;

/* The first actor along a segment; of equals, the lowest index. A miss leaves `hit` alone. */
bool uc_bsp_nearest(const uc_bsp *tree, uc_vec from, uc_vec to, uc_layers layers, uc_hit *hit);

/* All the actors along a segment, in that order. A short array gets the nearest. */
int uc_bsp_hits(const uc_bsp *tree, uc_vec from, uc_vec to, uc_layers layers, uc_hit *hits,
                int capacity);

/* The actors that touch a sphere. */
int uc_bsp_overlap(const uc_bsp *tree, uc_sphere sphere, uc_layers layers, uc_actor *actors,
                   int capacity);

typedef struct uc_pair {
    uc_actor a, b;
} uc_pair;

/* Each touching pair once, with its `a` on the layers `a` and its `b` on the layers `b`. It is
 * quickest when `a` names the fewer actors. The count stops at INT_MAX. */
int uc_bsp_pairs(const uc_bsp *tree, uc_layers a, uc_layers b, uc_pair *pairs, int capacity);

/* ---- Looking inside, to draw or tune a tree ---- */

typedef struct uc_actor_info {
    uc_sphere sphere;
    uc_layers layers;
    int node;
} uc_actor_info;

/* Returns false if the handle is stale. */
bool uc_bsp_actor_info(const uc_bsp *tree, uc_actor actor, uc_actor_info *info);

typedef struct uc_node_info {
    uc_plane plane;  /* (a, b, c) has length 1 */
    int front, back; /* its children, or both 0 in a leaf */
    int actor_count;
} uc_node_info;

/* Nodes run from 0, the root, to node_count - 1. */
uc_node_info uc_bsp_node_info(const uc_bsp *tree, int node);

/* ---- Private ---- */

/* A vector passed whole costs more than the rest of a move: gcc sends it through memory twice. */
bool uc_bsp_move_parts(uc_bsp *tree, uc_actor actor, uc_fixed x, uc_fixed y, uc_fixed z);

static inline bool uc_bsp_move(uc_bsp *tree, uc_actor actor, uc_vec center)
{
    return uc_bsp_move_parts(tree, actor, center.x, center.y, center.z);
}

#ifdef __cplusplus
}
#endif

#endif
