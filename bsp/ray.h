/* A segment against one sphere, and its walk through the planes. */
#ifndef BSP_RAY_H
#define BSP_RAY_H

#include "bsp/tree.h"

enum { MISS = -1 };

typedef struct bsp_ray {
    uc_vec from, direction; /* a unit, or zero if there is no length */
    uc_fixed length;
} bsp_ray;

/* The part of a ray, by distances along it, that could first touch an actor in or below a node. */
typedef struct bsp_stretch {
    int node;
    uc_fixed enter, leave;
} bsp_stretch;

/* Nodes yet to visit, with the nearest on top. */
typedef struct bsp_walk {
    bsp_stretch *top;
    bsp_stretch stack[UC_BSP_DEPTH + 1];
} bsp_walk;

/* A quick, rough test of up to SIFT_MAX spheres: bit i is set if spheres[i] may touch the stretch.
 * It may set too many bits but never too few, so which version is linked changes no answer. */
enum { SIFT_MAX = 32 };
uint32_t uc_bsp_sift(const uc_sphere *spheres, int count, const bsp_ray *ray,
                     const bsp_stretch *stretch);

static inline bsp_ray ray_between(const uc_vec *from, const uc_vec *to)
{
    bsp_ray ray;

    ray.from = *from;
    ray.direction = difference(to, from);
    ray.length = uc_bsp_normalize(&ray.direction);
    return ray;
}

static inline uc_vec point_along(const bsp_ray *ray, uc_fixed distance)
{
    uc_vec point = scaled(&ray->direction, distance);

    point.x += ray->from.x;
    point.y += ray->from.y;
    point.z += ray->from.z;
    return point;
}

/* How far along the ray it first touches the sphere, or MISS.
 *
 * The line passes closest to the centre at `closest`, and `aside` from it. By Pythagoras it is
 * inside for sqrt(radius^2 - aside^2) before that. Unlike the usual quadratic, this needs no fourth
 * powers, and subtracts no two huge squares. */
static inline uc_fixed first_touch(const bsp_ray *ray, const uc_sphere *sphere)
{
    uc_vec center = difference(&sphere->center, &ray->from);
    int64_t radius_squared = square(sphere->radius);

    if (dot(&center, &center) <= radius_squared)
        return 0;
    uc_fixed closest = rescale(dot(&center, &ray->direction));
    if (closest <= 0 || closest - sphere->radius > ray->length)
        return MISS;
    uc_vec foot = scaled(&ray->direction, closest);
    uc_vec aside = difference(&center, &foot);
    int64_t inside_squared = radius_squared - dot(&aside, &aside);
    if (inside_squared < 0)
        return MISS;
    uc_fixed distance = greater(closest - uc_bsp_root(inside_squared), 0);
    return distance <= ray->length ? distance : MISS;
}

/* How far a ray surely goes while it climbs by `rise`. Erring low lets the slope drop to ten bits,
 * and the division to 32. */
static inline uc_fixed run_for(uc_fixed rise, int32_t slope)
{
    return greater(rise, 0) / ((slope >> (UNIT_BITS - 10)) + 1) * 1024;
}

static inline void begin_walk(bsp_walk *walk, const bsp_ray *ray)
{
    walk->stack[0].node = ROOT;
    walk->stack[0].enter = 0;
    walk->stack[0].leave = ray->length;
    walk->top = walk->stack + 1;
}

/* Takes a stretch from its node down to the first child that it meets, and stacks the other child
 * if it meets both. */
static inline void descend(bsp_walk *walk, const uc_bsp *tree, const bsp_ray *ray, bsp_stretch *s)
{
    const bsp_node *node = &tree->nodes[s->node];
    uc_fixed thickness = tree->thickness + SLACK;
    uc_fixed start = height_over(node, &ray->from);
    int32_t slope = node->axis == OBLIQUE ? rescale(dot(&node->normal, &ray->direction))
                                          : COORDINATE(&ray->direction, node->axis);
    uc_fixed entering = start + rescale((int64_t)slope * s->enter);
    uc_fixed leaving = start + rescale((int64_t)slope * s->leave);
    uc_fixed lowest = lesser(entering, leaving), highest = greater(entering, leaving);

    if ((lowest > thickness) | (highest < -thickness)) {
        s->node = node->children + (lowest > 0);
        return;
    }
    /* Seen from its other side, a plane that the ray falls through is one that it climbs. */
    bool falls = slope < 0;
    uc_fixed below = falls ? highest : -lowest, above = falls ? -lowest : highest;
    slope = (int32_t)magnitude(slope);
    walk->top->node = node->children + !falls;
    walk->top->enter = s->enter + run_for(below - thickness, slope);
    walk->top->leave = s->leave;
    walk->top++;
    s->node = node->children + falls;
    s->leave -= run_for(above - thickness, slope);
}

/* The next node with actors that the ray could touch within `limit`. False when there is none. */
static inline bool next_stretch(bsp_walk *walk, const uc_bsp *tree, const bsp_ray *ray,
                                uc_fixed limit, bsp_stretch *found)
{
    while (walk->top > walk->stack) {
        bsp_stretch s = *--walk->top;

        s.leave = lesser(s.leave, limit);
        if (s.enter > s.leave)
            continue;
        while (tree->nodes[s.node].count == 0 && tree->nodes[s.node].children)
            descend(walk, tree, ray, &s);
        *found = s;
        if (tree->nodes[s.node].children) {
            descend(walk, tree, ray, &s);
            *walk->top++ = s;
        }
        if (tree->nodes[found->node].count > 0)
            return true;
    }
    return false;
}

#endif
