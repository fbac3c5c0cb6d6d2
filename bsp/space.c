#include "bsp/space.h"

#include <assert.h>

static int32_t part_of_unit(uc_fixed part, int shift, uint32_t reciprocal)
{
    int32_t size = (int32_t)((uint64_t)(magnitude(part) << shift) * reciprocal >> 31);

    return part < 0 ? -size : size;
}

/* The vector is doubled until its length fills 31 bits, so a short one aims as truly as a long one.
 * The reciprocal errs upwards, which makes a unit along an axis exact. */
uc_fixed uc_bsp_normalize(uc_vec *v)
{
    int64_t length_squared = dot(v, v);

    if (length_squared == 0)
        return 0;
    int shift = headroom(length_squared);
    uc_fixed length = uc_bsp_root(length_squared << 2 * shift);
    uint32_t reciprocal = (uint32_t)((UINT64_C(1) << 61) / (uint32_t)length) + 1;

    v->x = part_of_unit(v->x, shift, reciprocal);
    v->y = part_of_unit(v->y, shift, reciprocal);
    v->z = part_of_unit(v->z, shift, reciprocal);
    return length >> shift;
}

/* Far beyond the range, yet short of wrapping round into it. */
static uc_fixed from_pixels(int32_t pixels)
{
    return UC_FIXED(lesser(greater(pixels, -INT16_MAX), INT16_MAX));
}

uc_vec uc_xy(int x, int y)
{
    return vec_of(from_pixels(x), from_pixels(y), 0);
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
    assert(point_in_range(&from) && point_in_range(&to));
    uc_vec normal = vec_of(from.y - to.y, to.x - from.x, 0);
    uc_plane plane;

    uc_bsp_normalize(&normal);
    normal = scaled(&normal, UC_FIXED(1));
    plane.a = normal.x;
    plane.b = normal.y;
    plane.c = 0;
    plane.d = (uc_fixed)(-dot(&normal, &from) >> 16);
    return plane;
}
