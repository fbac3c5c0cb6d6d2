/* The host's sift: four spheres at a time against a cylinder around the stretch, in floating point.
 * The compiler's vectors become SSE2 or NEON. */
#include "bsp/ray.h"

#include <string.h>

typedef int32_t ints __attribute__((vector_size(16)));
typedef uint32_t bits __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(16)));

/* Room for rounding. A float is out by 2^-24 of its size, which is 64 counts in the longest
 * distance, and no result here gathers 20 such errors. */
#define MARGIN 2048.0f
#define SHRINK (1 - 0x1p-19f)

/* The next four spheres, turned into four x, four y, four z and four radii. */
static void transpose(const uc_sphere *spheres, ints columns[4])
{
    ints a, b, c, d;

    memcpy(&a, &spheres[0], sizeof a);
    memcpy(&b, &spheres[1], sizeof b);
    memcpy(&c, &spheres[2], sizeof c);
    memcpy(&d, &spheres[3], sizeof d);
    ints ab_xy = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    ints cd_xy = __builtin_shufflevector(c, d, 0, 4, 1, 5);
    ints ab_zr = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    ints cd_zr = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    columns[0] = __builtin_shufflevector(ab_xy, cd_xy, 0, 1, 4, 5);
    columns[1] = __builtin_shufflevector(ab_xy, cd_xy, 2, 3, 6, 7);
    columns[2] = __builtin_shufflevector(ab_zr, cd_zr, 0, 1, 4, 5);
    columns[3] = __builtin_shufflevector(ab_zr, cd_zr, 2, 3, 6, 7);
}

uint32_t uc_bsp_sift(const uc_sphere *spheres, int count, const bsp_ray *ray,
                     const bsp_stretch *stretch)
{
    float dx = (float)ray->direction.x / UNIT;
    float dy = (float)ray->direction.y / UNIT;
    float dz = (float)ray->direction.z / UNIT;
    float enter = (float)stretch->enter, leave = (float)stretch->leave;
    bits likely = {0}, lanes = {1, 2, 4, 8};

    for (int i = 0; i < count; i += 4, lanes <<= 4) {
        ints columns[4];

        transpose(&spheres[i], columns);
        floats x = __builtin_convertvector(columns[0] - ray->from.x, floats);
        floats y = __builtin_convertvector(columns[1] - ray->from.y, floats);
        floats z = __builtin_convertvector(columns[2] - ray->from.z, floats);
        floats radius = __builtin_convertvector(columns[3], floats) + MARGIN;
        floats closest = x * dx + y * dy + z * dz;
        floats aside_squared = (x * x + y * y + z * z) * SHRINK - closest * closest;

        likely |= lanes & (bits)(aside_squared <= radius * radius) &
                  (bits)(closest + radius >= enter) & (bits)(closest - radius <= leave);
    }
    return (likely[0] | likely[1] | likely[2] | likely[3]) & UINT32_MAX >> (SIFT_MAX - count);
}
