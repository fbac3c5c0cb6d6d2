/* Canvases in unchained video memory. */
#ifndef UNCHAIN_PLANAR_PAGE_H
#define UNCHAIN_PLANAR_PAGE_H

#include <unchain/planar.h>

#include "blit/layout.h"

extern const uc_layout uc_page_layout;

static inline bool is_page(const uc_canvas *canvas)
{
    return canvas->layout == &uc_page_layout;
}

#endif
