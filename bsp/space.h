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
    uint32_t sign = (uint32_t)(value >> 31);

    return ((uint32_t)value ^ sign) - sign;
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

static inline uc_vec vec_of(uc_fixed x, uc_fixed y, uc_fixed z)
{
    uc_vec v;

    v.x = x;
    v.y = y;
    v.z = z;
    return v;
}

/* Axis 0, 1 or 2 of a vector, without a branch. */
#define COORDINATE(v, axis) (*(uc_fixed *)((char *)(v) + (size_t)(axis) * sizeof(uc_fixed)))

static inline uc_vec difference(const uc_vec *to, const uc_vec *from)
{
    return vec_of(to->x - from->x, to->y - from->y, to->z - from->z);
}

/* Never less than the true distance, and much cheaper. */
static inline uint32_t city_distance(const uc_vec *a, const uc_vec *b)
{
    return magnitude(a->x - b->x) + magnitude(a->y - b->y) + magnitude(a->z - b->z);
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
    return vec_of(rescale((int64_t)unit->x * length), rescale((int64_t)unit->y * length),
                  rescale((int64_t)unit->z * length));
}

/* How often a square, which is not zero, can be quadrupled and stay below 2^62. */
static inline int headroom(int64_t square)
{
    uint32_t top = (uint32_t)(square >> 30);
    int count = 0;

    if (top == 0) {
        top = (uint32_t)square << 2;
        count = 16;
    }
    for (int step = 8; step > 0; step /= 2) {
        int shift = top >> (32 - 2 * step) ? 0 : step;

        top <<= 2 * shift;
        count += shift;
    }
    return count;
}

static inline uc_fixed corrected_root(int64_t square, uint32_t guess)
{
    while ((uint64_t)guess * guess > (uint64_t)square)
        guess--;
    while ((uint64_t)(guess + 1) * (guess + 1) <= (uint64_t)square)
        guess++;
    return (uc_fixed)guess;
}

#endif
