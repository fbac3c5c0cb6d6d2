/* Fixed-point geometry. The range keeps a difference of coordinates within 2^30, so a length fits
 * 31 bits and its square 62. Products are 32 by 32 bits, one instruction on a 386. */
#ifndef BSP_SPACE_H
#define BSP_SPACE_H

#include <unchain/bsp.h>

/* Directions and normals have length 1 in 2.30, fine enough to aim across the whole range. */
#define UNIT_BITS 30
#define UNIT      (INT32_C(1) << UNIT_BITS)

/* The square root, rounded down, of a number below 2^62. */
uc_fixed uc_bsp_root(int64_t square);

/* Scales a difference of two points to a unit, unless it is zero. Returns the length it had. */
uc_fixed uc_bsp_normalize(uc_vec *v);

static inline uc_fixed lesser(uc_fixed a, uc_fixed b)
{
    return a < b ? a : b;
}

static inline uc_fixed greater(uc_fixed a, uc_fixed b)
{
    return a > b ? a : b;
}

static inline uint32_t magnitude(uc_fixed value)
{
    return value < 0 ? 0 - (uint32_t)value : (uint32_t)value;
}

/* Whether -limit <= value <= limit, in one comparison. */
static inline bool within(uc_fixed value, uc_fixed limit)
{
    return (uint32_t)value + (uint32_t)limit <= 2 * (uint32_t)limit;
}

static inline bool point_in_range(const uc_vec *p)
{
    return within(p->x, UC_BSP_RANGE) && within(p->y, UC_BSP_RANGE) && within(p->z, UC_BSP_RANGE);
}

static inline bool radius_in_range(uc_fixed radius)
{
    return radius >= 0 && radius <= UC_BSP_RANGE;
}

/* Axis 0, 1 or 2 of a vector, without a branch. */
#define COORDINATE(v, axis) (*(uc_fixed *)((char *)(v) + (size_t)(axis) * sizeof(uc_fixed)))

static inline uc_vec difference(const uc_vec *to, const uc_vec *from)
{
    uc_vec v = *to;

    v.x -= from->x;
    v.y -= from->y;
    v.z -= from->z;
    return v;
}

static inline int64_t square(uc_fixed value)
{
    return (int64_t)value * value;
}

static inline int64_t dot(const uc_vec *a, const uc_vec *b)
{
    return (int64_t)a->x * b->x + (int64_t)a->y * b->y + (int64_t)a->z * b->z;
}

/* Rounds a product with a unit back to the other factor's scale. */
static inline int32_t rescale(int64_t product)
{
    return (int32_t)((product + UNIT / 2) >> UNIT_BITS);
}

static inline uc_vec scaled(const uc_vec *unit, uc_fixed length)
{
    uc_vec v;

    v.x = rescale((int64_t)unit->x * length);
    v.y = rescale((int64_t)unit->y * length);
    v.z = rescale((int64_t)unit->z * length);
    return v;
}

#endif
