#ifndef UNCHAIN_PLANAR_STYLE_H
#define UNCHAIN_PLANAR_STYLE_H

#include <unchain/planar.h>

static inline uint8_t styled_color(const uc_style *style, uint8_t index)
{
    return style->flat ? style->color : style->colors ? style->colors[index] : index;
}

#endif
