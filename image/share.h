/* Bringing images into one palette. The packer does it from summaries, with the pixels put away. */
#ifndef UNCHAIN_IMAGE_SHARE_H
#define UNCHAIN_IMAGE_SHARE_H

#include "image/image.h"

/* The VGA has no blending, so a pixel is shown or it is not. */
enum { UC_ALPHA_SHOWN = 128 };

static inline bool uc_rgba_shown(uc_rgba color)
{
    return color.a >= UC_ALPHA_SHOWN;
}

static inline bool uc_rgb_equal(uc_rgba a, uc_rgba b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

typedef struct uc_index_set {
    uint64_t bits[4];
} uc_index_set;

static inline void uc_index_add(uc_index_set *set, int index)
{
    set->bits[index >> 6] |= (uint64_t)1 << (index & 63);
}

static inline bool uc_index_in(const uc_index_set *set, int index)
{
    return set->bits[index >> 6] >> (index & 63) & 1;
}

/* An index outside the set: `preferred` if it can be, else the lowest. Or UC_NO_INDEX. */
int uc_index_spare(const uc_index_set *set, int preferred);

/* The indices in an indexed image's pixels, but for its transparent one. */
uc_index_set uc_image_shown(const uc_image *image);

/* Leaves the image indexed, with opaque colours and at most one transparent index. True colour
 * gets a palette of its colours in the order that they appear, and fails if they do not fit. */
bool uc_image_make_indexed(uc_image *image, uc_reason *why);

/* Maps true colour to options->palette. */
bool uc_image_map_colors(uc_image *image, const uc_import *options, uc_reason *why);

/* Gives an indexed image these colours, all opaque, and enough for its transparent index. */
void uc_image_set_palette(uc_image *image, const uc_palette *palette);

/* Makes one transparent index of all whose alpha is below `least_alpha`. */
void uc_image_fold_holes(uc_image *image, uint8_t least_alpha);

/* Sends each index through `map`. */
void uc_map_indices(uint8_t *pixels, size_t count, const uint8_t map[256]);

/* What an indexed image asks of a palette. */
typedef struct uc_claim {
    const uc_palette *palette;
    uc_index_set shown;
    int transparent;
} uc_claim;

typedef struct uc_shared_palette {
    uc_palette palette;
    uc_index_set taken; /* shown by some image, so no longer free to change */
    int transparent;    /* the first that an image brought */
} uc_shared_palette;

#define UC_SHARED_PALETTE_EMPTY ((uc_shared_palette){.transparent = UC_NO_INDEX})

/* Admits an image with its indices as they are. Fails, and changes nothing, if one of them is taken
 * by another colour. */
bool uc_shared_keep(uc_shared_palette *shared, const uc_claim *claim);

/* Admits an image by its colours, once all have been kept that can be. Gives the new index for each
 * old one, and brings the claim up to date. Fails if the palette is full. */
bool uc_shared_add(uc_shared_palette *shared, uc_claim *claim, uint8_t map[256], uc_reason *why);

#endif
