/* Draws an Aseprite file's visible layers, one over another. */
#include "image/aseprite.h"

#include "image/blend.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

typedef struct easel {
    uc_image *image;
    ase_file *file;
    uint8_t *indices; /* of the topmost pixels, if the file is indexed */
    int64_t budget;   /* of pixels, since a small file can link one large cel many times */
    const ase_cel *cel;
    const ase_layer *layer;
} easel;

/* NULL if it is damaged or too large. */
static uint8_t *unzip(easel *self, const ase_block *block, int unit)
{
    const int64_t count = (int64_t)block->width * block->height;
    const size_t size = (size_t)count * (size_t)unit;
    uLongf got = size;

    if ((self->budget -= count) < 0 ||
        size / (block->zipped ? 1100 : 1) > block->size) /* zlib's best is 1032 */
        return NULL;

    g_autofree uint8_t *bytes = g_malloc(size + 1);
    if (!block->zipped)
        memcpy(bytes, block->bytes, size);
    else if (uncompress(bytes, &got, block->bytes, block->size) != Z_OK || got != size)
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not follow g_auto
        return NULL;
    return g_steal_pointer(&bytes);
}

static void paint(const easel *self, int64_t x, int64_t y, const uint8_t *pixel)
{
    const uc_image *image = self->image;
    const int size = self->file->pixel_size;

    x += self->cel->x;
    y += self->cel->y;
    if (x < 0 || y < 0 || x >= image->width || y >= image->height ||
        (size == 1 && *pixel == self->file->transparent && !self->layer->background))
        return;

    const size_t at = (size_t)(((int64_t)self->cel->frame * image->height + y) * image->width + x);
    const uc_rgba color = size == 1   ? image->palette.colors[*pixel]
                          : size == 2 ? (uc_rgba){pixel[0], pixel[0], pixel[0], pixel[1]}
                                      : (uc_rgba){pixel[0], pixel[1], pixel[2], pixel[3]};
    uc_rgba *to = (uc_rgba *)image->pixels + at;

    if (color.a == 0)
        return;
    *to = uc_blend_over(*to, color, uc_times(self->cel->opacity, self->layer->opacity),
                        self->layer->mode);
    if (self->indices)
        self->indices[at] = *pixel;
}

static void paint_tile(const easel *self, const ase_tileset *set, uint32_t tile, int64_t left,
                       int64_t top)
{
    const ase_cel *cel = self->cel;
    const int width = set->block.width, height = set->tile_height;
    const size_t number = tile & cel->number_mask;

    for (int y = 0; y < height && number < set->count; y++) {
        for (int x = 0; x < width; x++) {
            const int across = tile & cel->flip_x ? width - 1 - x : x,
                      down = tile & cel->flip_y ? height - 1 - y : y;
            const int u = tile & cel->flip_diagonal ? down : across,
                      v = tile & cel->flip_diagonal ? across : down;

            if (u < width && v < height)
                paint(self, left + x, top + y,
                      set->pixels +
                          ((number * (size_t)height + (size_t)v) * (size_t)width + (size_t)u) *
                              (size_t)self->file->pixel_size);
        }
    }
}

static const ase_tileset *tileset_of(easel *self)
{
    for (guint i = 0; i < self->file->tilesets->len; i++) {
        ase_tileset *set = &g_array_index(self->file->tilesets, ase_tileset, i);

        if (set->id == self->layer->tileset)
            return set->pixels || (set->pixels = unzip(self, &set->block, self->file->pixel_size))
                       ? set
                       : NULL;
    }
    return NULL;
}

static bool paint_cel(easel *self)
{
    const ase_block *block = &self->cel->block;
    const int unit = self->cel->tiled ? 4 : self->file->pixel_size;
    g_autofree uint8_t *bytes = unzip(self, block, unit);
    const ase_tileset *set = bytes && self->cel->tiled ? tileset_of(self) : NULL;
    const uint8_t *from = bytes;

    if (!bytes ||
        (self->cel->tiled && (!set || (self->budget -= (int64_t)block->width * block->height *
                                                       set->block.width * set->tile_height) < 0)))
        return false;
    for (int64_t y = 0; y < block->height; y++) {
        for (int64_t x = 0; x < block->width; x++, from += unit) {
            if (set)
                paint_tile(self, set, uc_le32(from), x * set->block.width, y * set->tile_height);
            else
                paint(self, x, y, from);
        }
    }
    return true;
}

static int bottom_first(const void *first, const void *second)
{
    const ase_cel *a = first, *b = second;
    const int order = a->layer + a->z - b->layer - b->z;

    return order ? order : a->z - b->z;
}

/* The transparent index is a colour like any other on a background layer. */
static void keep_indices(easel *self)
{
    uc_image *image = self->image;
    const uc_rgba *colors = (const uc_rgba *)image->pixels;
    const size_t count = uc_image_pixel_count(image);
    const int key = self->file->transparent;
    bool holes = false, key_shown = false;

    for (size_t i = 0; i < count; i++) {
        if (colors[i].a == 0)
            self->indices[i] = (uint8_t)key;
        else if (memcmp(&colors[i], &image->palette.colors[self->indices[i]], sizeof *colors) != 0)
            return;
        holes |= colors[i].a == 0;
        key_shown |= colors[i].a != 0 && self->indices[i] == key;
    }
    if (holes && key_shown)
        return;
    free(image->pixels);
    image->pixels = g_steal_pointer(&self->indices);
    image->depth = 1;
    image->transparent = key_shown ? UC_NO_INDEX : key;
    uc_palette_cover(&image->palette, image->transparent);
}

bool uc_aseprite_flatten(uc_image *image, ase_file *file, uc_reason *why)
{
    easel self = {.image = image, .file = file, .budget = 2 * (int64_t)UC_IMAGE_PIXELS_MAX};
    bool whole = true;

    if (file->pixel_size == 1 && !(self.indices = calloc(uc_image_pixel_count(image), 1)))
        return uc_refuse(why, "out of memory");
    g_array_sort(file->cels, bottom_first);
    for (guint i = 0; whole && i < file->cels->len; i++) {
        self.cel = &g_array_index(file->cels, ase_cel, i);
        self.layer = &g_array_index(file->layers, ase_layer, self.cel->layer);
        whole = !self.layer->shown || paint_cel(&self);
    }
    if (whole && self.indices)
        keep_indices(&self);
    if (image->depth == 4)
        image->palette.count = 0;
    free(self.indices);
    return whole ||
           uc_refuse(
               why,
               "a cel of frame %d is damaged, or its layers have too many pixels; save it again",
               self.cel->frame + 1);
}
