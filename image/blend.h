/* Laying one colour over another, rounded as Aseprite does. */
#ifndef UNCHAIN_IMAGE_BLEND_H
#define UNCHAIN_IMAGE_BLEND_H

#include "image/image.h"

enum { UC_BLEND_NORMAL, UC_BLEND_MODES = 19 }; /* numbered as in its files */

/* a * b / 255, rounded. */
static inline int uc_times(int a, int b)
{
    const int product = a * b + 128;

    return (product + (product >> 8)) >> 8;
}

uc_rgba uc_blend_over(uc_rgba below, uc_rgba above, int opacity, int mode);

#endif
