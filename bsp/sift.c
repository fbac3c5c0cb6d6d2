/* The plain sift: each sphere against the box around the stretch, with no multiplying. */
#include "bsp/ray.h"

uint32_t uc_bsp_sift(const uc_sphere *spheres, int count, const bsp_ray *ray,
                     const bsp_stretch *stretch)
{
    uc_fixed half = (stretch->leave - stretch->enter) / 2;
    uc_vec middle = point_along(ray, stretch->enter + half);
    uc_vec extent = scaled(&ray->direction, half);
    uint32_t likely = 0;

    for (int axis = 0; axis < 3; axis++)
        COORDINATE(&extent, axis) = (uc_fixed)magnitude(COORDINATE(&extent, axis)) + SLACK;
    for (int i = 0; i < count; i++) {
        const uc_sphere *sphere = &spheres[i];

        if (within(sphere->center.x - middle.x, extent.x + sphere->radius) &&
            within(sphere->center.y - middle.y, extent.y + sphere->radius) &&
            within(sphere->center.z - middle.z, extent.z + sphere->radius))
            likely |= UINT32_C(1) << i;
    }
    return likely;
}
