#include "image/share.h"
#include "image/decode.h"

#include <stdlib.h>

int uc_index_spare(const uc_index_set *set, int preferred)
{
    if (preferred != UC_NO_INDEX && !uc_index_in(set, preferred))
        return preferred;
    for (int i = 0; i < 256; i++)
        if (!uc_index_in(set, i))
            return i;
    return UC_NO_INDEX;
}

uc_index_set uc_image_shown(const uc_image *image)
{
    const uint8_t *pixel = image->pixels, *end = pixel + uc_image_pixel_count(image);
    bool seen[256] = {0};
    uc_index_set shown = {0};

    while (pixel < end)
        seen[*pixel++] = true;
    for (int i = 0; i < 256; i++)
        if (seen[i] && i != image->transparent)
            uc_index_add(&shown, i);
    return shown;
}

void uc_map_indices(uint8_t *pixels, size_t count, const uint8_t map[256])
{
    for (size_t i = 0; i < count; i++)
        pixels[i] = map[pixels[i]];
}

bool uc_shared_keep(uc_shared_palette *shared, const uc_claim *claim)
{
    uc_rgba *ours = shared->palette.colors;
    const uc_rgba *theirs = claim->palette->colors;

    for (int i = 0; i < claim->palette->count; i++)
        if (uc_index_in(&claim->shown, i) && uc_index_in(&shared->taken, i) &&
            !uc_rgb_equal(ours[i], theirs[i]))
            return false;
    for (int i = 0; i < claim->palette->count; i++) {
        if (uc_index_in(&claim->shown, i))
            uc_index_add(&shared->taken, i);
        if (uc_index_in(&claim->shown, i) || i >= shared->palette.count)
            ours[i] = (uc_rgba){theirs[i].r, theirs[i].g, theirs[i].b, 255};
    }
    if (shared->palette.count < claim->palette->count)
        shared->palette.count = claim->palette->count;
    if (shared->transparent == UC_NO_INDEX)
        shared->transparent = claim->transparent;
    return true;
}

/* An entry that has the colour; else a new one; else the last that no image shows. */
static int entry_for(const uc_shared_palette *shared, uc_rgba color)
{
    int index = shared->palette.count;

    for (int i = 0; i < shared->palette.count; i++)
        if (uc_rgb_equal(shared->palette.colors[i], color) &&
            (i != shared->transparent || uc_index_in(&shared->taken, i)))
            return i;
    while (index == 256 || (index >= 0 && uc_index_in(&shared->taken, index)))
        index--;
    return index;
}

bool uc_shared_add(uc_shared_palette *shared, uc_claim *claim, uint8_t map[256], uc_reason *why)
{
    uc_index_set shown = {0};

    if (!shared->palette.count) { /* 0 is the border and the cleared screen: keep it black */
        uc_palette_cover(&shared->palette, 0);
        shared->transparent = 0;
    }
    for (int old = 0; old < 256; old++) {
        map[old] = 0;
        if (!uc_index_in(&claim->shown, old))
            continue;

        int index = entry_for(shared, claim->palette->colors[old]);

        if (index < 0)
            return uc_refuse(why, "with it the art has more than 256 colours; use fewer, or give "
                                  "--palette and --nearest");
        uc_palette_cover(&shared->palette, index);
        shared->palette.colors[index] = claim->palette->colors[old];
        uc_index_add(&shared->taken, index);
        uc_index_add(&shown, index);
        map[old] = (uint8_t)index;
    }
    if (claim->transparent != UC_NO_INDEX) {
        int index = uc_index_spare(&shown, shared->transparent);

        map[claim->transparent] = (uint8_t)index;
        claim->transparent = index;
        uc_palette_cover(&shared->palette, index);
    }
    claim->palette = &shared->palette;
    claim->shown = shown;
    return true;
}

static uc_claim claim_of(const uc_image *image)
{
    return (uc_claim){&image->palette, uc_image_shown(image), image->transparent};
}

static bool add_image(uc_shared_palette *shared, uc_image *image, uc_reason *why)
{
    uint8_t map[256];

    if (!uc_image_make_indexed(image, why))
        return false;

    uc_claim claim = claim_of(image);

    if (!uc_shared_add(shared, &claim, map, why))
        return false;
    uc_map_indices(image->pixels, uc_image_pixel_count(image), map);
    image->transparent = claim.transparent;
    return true;
}

static bool keep_image(uc_shared_palette *shared, uc_image *image, uc_reason *why)
{
    if (image->depth != 1 || !uc_image_make_indexed(image, why))
        return false;

    uc_claim claim = claim_of(image);

    return uc_shared_keep(shared, &claim);
}

int uc_images_share_palette(uc_image *images, int count, uc_reason *why)
{
    uc_shared_palette shared = UC_SHARED_PALETTE_EMPTY;
    bool *kept = calloc((size_t)count + 1, sizeof *kept);
    int done = 0;

    if (!kept)
        return uc_refuse(why, "out of memory");
    for (int i = 0; i < count; i++)
        kept[i] = keep_image(&shared, &images[i], why);
    while (done < count && (kept[done] || add_image(&shared, &images[done], why)))
        done++;
    for (int i = 0; done == count && i < count; i++)
        images[i].palette = shared.palette;
    free(kept);
    return done;
}
