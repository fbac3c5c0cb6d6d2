#include "bsp/space.h"

#include <assert.h>

/* A square, brought into [2^60, 2^62) by doubling its root `shift` times. */
typedef struct mantissa {
    uint32_t top; /* its upper bits, as a fraction from 1/4 to 1 in 0.32 */
    int shift;
} mantissa;

static mantissa mantissa_of(int64_t square)
{
    uint64_t bits = (uint64_t)square;
    mantissa m = {0, 0};

    for (int step = 16; step > 0; step /= 2) {
        if ((uint32_t)(bits >> 30) >> (32 - 2 * step) == 0) {
            bits <<= 2 * step;
            m.shift += step;
        }
    }
    m.top = (uint32_t)(bits >> 30);
    return m;
}

/* 1 / sqrt(x) in 2.30, by Newton's method, which needs no division: y becomes y (3 - x y y) / 2.
 * The straight line 2.134 - 1.22 x starts within 9%, and each step squares the error. */
static uint32_t inverse_root(uint32_t x)
{
    uint32_t y = UINT32_C(2291365053) - (uint32_t)((uint64_t)x * UINT32_C(1309965025) >> 32);

    for (int step = 0; step < 4; step++) {
        uint32_t xy = (uint32_t)((uint64_t)x * y >> 32);
        uint32_t xyy = (uint32_t)((uint64_t)xy * y >> 30);
        y = (uint32_t)((uint64_t)y * (UINT32_C(0xC0000000) - xyy) >> 31);
    }
    return y;
}

/* x / sqrt(x) is a few counts from the root at worst. */
static uc_fixed exact_root(int64_t target, mantissa m, uint32_t inverse)
{
    uint32_t root = (uint32_t)((uint64_t)m.top * inverse >> 31) >> m.shift;

    while ((uint64_t)root * root > (uint64_t)target)
        root--;
    while ((uint64_t)(root + 1) * (root + 1) <= (uint64_t)target)
        root++;
    return (uc_fixed)root;
}

uc_fixed uc_bsp_root(int64_t square)
{
    if (square == 0)
        return 0;
    mantissa m = mantissa_of(square);
    return exact_root(square, m, inverse_root(m.top));
}

uc_fixed uc_bsp_normalize(uc_vec *v)
{
    int64_t length_squared = dot(v, v);

    if (length_squared == 0)
        return 0;
    mantissa m = mantissa_of(length_squared);
    uint32_t inverse = inverse_root(m.top);
    for (int axis = 0; axis < 3; axis++) {
        uc_fixed part = COORDINATE(v, axis);
        int32_t size = (int32_t)((uint64_t)(magnitude(part) << m.shift) * inverse >> 31);

        /* Along an axis, where a user can tell, the answers are exact. */
        if (square(part) == length_squared)
            size = UNIT;
        COORDINATE(v, axis) = part < 0 ? -size : size;
    }
    return exact_root(length_squared, m, inverse);
}

/* Far beyond the range, yet short of wrapping round into it. */
static uc_fixed from_pixels(int32_t pixels)
{
    return UC_FIXED(lesser(greater(pixels, -INT16_MAX), INT16_MAX));
}

uc_vec uc_xy(int x, int y)
{
    uc_vec v;

    v.x = from_pixels(x);
    v.y = from_pixels(y);
    v.z = 0;
    return v;
}

uc_sphere uc_disc(int x, int y, int radius)
{
    uc_sphere disc;

    disc.center = uc_xy(x, y);
    disc.radius = from_pixels(radius);
    return disc;
}

uc_plane uc_wall(uc_vec from, uc_vec to)
{
    uc_vec normal;
    uc_plane plane;

    assert(point_in_range(&from) && point_in_range(&to));
    normal.x = from.y - to.y;
    normal.y = to.x - from.x;
    normal.z = 0;
    uc_bsp_normalize(&normal);
    normal = scaled(&normal, UC_FIXED(1));
    plane.a = normal.x;
    plane.b = normal.y;
    plane.c = 0;
    plane.d = (uc_fixed)(-dot(&normal, &from) >> 16);
    return plane;
}
