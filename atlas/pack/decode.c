/* Turns a source into trimmed frames in the spill file. Runs on every thread. */
#include "image/decode.h"
#include "atlas/pack/job.h"

#include <string.h>

uc_import import_options(const job *self)
{
    const uc_pack_options *o = &self->options;

    return (uc_import){.palette = self->palette_file.path ? &self->palette : NULL,
                       .nearest = o->nearest,
                       .remap = o->remap,
                       .keyed = o->keyed,
                       .key = o->key,
                       .key_color = {o->key_color[0], o->key_color[1], o->key_color[2],
                                     o->keyed_by_color ? 255 : 0},
                       .cell_width = o->cell_width,
                       .cell_height = o->cell_height,
                       .margin = o->margin,
                       .spacing = o->spacing};
}

/* The other layers hold data, not colours. A map's colours may come of blending. */
static uc_import import_for(const job *self, const source *image, int layer_number)
{
    const uc_import all = import_options(self);
    const bool framed = uc_has_ending(image->paths[LAYER_COLOR], "aseprite ase json");
    const uc_import *grid =
        image->grid.cell_width || image->nine_patch || framed ? &image->grid : &all;
    uc_import import = layer_number == LAYER_COLOR ? all : (uc_import){0};

    if (image->made)
        return (uc_import){.palette = all.palette, .nearest = true};
    import.cell_width = grid->cell_width;
    import.cell_height = grid->cell_height;
    import.margin = grid->margin;
    import.spacing = grid->spacing;
    return import;
}

static bool load_color(const job *self, source *from, uc_image *image, extent *in_file,
                       uc_reason *why)
{
    uc_import import = import_for(self, from, LAYER_COLOR);

    if (from->made) {
        *image = *from->made;
        *from->made = (uc_image){0};
    } else if (!uc_image_load(image, from->paths[LAYER_COLOR], why)) {
        return false;
    }
    from->sheet = g_strdup(image->sheet);
    *in_file = (extent){image->width, image->height};
    if (from->nine_patch) {
        if (image->transparent == UC_NO_INDEX && import.keyed)
            image->transparent = import.key;
        if (!read_nine_patch(image, from, why))
            return false;
        strip_border(image);
    }
    if (!uc_image_prepare(image, &import, why))
        return false;
    from->true_color = image->depth == 4;
    from->full = (extent){image->width, image->height};
    from->used =
        from->made ? 0 : image->used & (from->grid.cell_width ? ~(unsigned)UC_USED_GRID : ~0u);
    from->range_count = image->range_count;
    memcpy(from->ranges, image->ranges, sizeof from->ranges);
    return !self->must_index || uc_image_make_indexed(image, why);
}

static bool load_sibling(const job *self, const source *from, int layer_number, uc_image *image,
                         extent in_file, uc_reason *why)
{
    uc_import import = import_for(self, from, layer_number);

    if (!uc_image_load(image, from->paths[layer_number], why))
        return false;
    if (image->width != in_file.width || image->height != in_file.height)
        return uc_refuse(why, "it is %dx%d and its image is %dx%d; make them one size",
                         image->width, image->height, in_file.width, in_file.height);
    if (from->nine_patch)
        strip_border(image);
    if (!uc_image_prepare(image, &import, why))
        return false;
    return image->frame_count == from->frame_count ||
           uc_refuse(why, "it has %d frames and its image has %d; make them equal",
                     image->frame_count, from->frame_count);
}

static bool is_hole(const uc_image *image, const uint8_t *row, int x)
{
    return image->depth == 1 ? row[x] == image->transparent : row[4 * x + 3] == 0;
}

/* The least rectangle around all that shows. Of an empty frame one pixel is kept, as in libGDX. */
static uc_rect shown_part(const uc_image *image, int number)
{
    const uint8_t *row = uc_image_frame(image, number);
    int left = image->width, right = 0, top = -1, bottom = 0;

    for (int y = 0; y < image->height; y++, row += image->width * image->depth) {
        int first = 0, end = image->width;

        while (first < end && is_hole(image, row, first))
            first++;
        if (first == end)
            continue;
        while (end > right && is_hole(image, row, end - 1))
            end--;
        left = MIN(left, first);
        right = end;
        top = top < 0 ? y : top;
        bottom = y + 1;
    }
    return top < 0 ? (uc_rect){0, 0, 1, 1} : (uc_rect){left, top, right - left, bottom - top};
}

/* The frames of walk_2.gif are walk_2's, since they need the index for themselves. */
static void make_frames(const job *self, source *from, const uc_image *image)
{
    bool animated = image->frame_count > 1, plain = !from->nine_patch && !from->is_blocks;

    from->frame_count = image->frame_count;
    from->frames = g_new(frame, (gsize)image->frame_count);
    for (int i = 0; i < image->frame_count; i++) {
        uc_rect part = self->options.trim && plain ? shown_part(image, i)
                                                   : (uc_rect){0, 0, image->width, image->height};

        from->frames[i] = (frame){
            .source = from,
            .name = animated && from->animation ? from->animation : from->name,
            .index = animated ? i : from->index,
            .delay = image->delays ? image->delays[i] : 0,
            .left = part.x,
            .top = part.y,
            .place = {part.width, part.height, .may_rotate = self->options.rotate && plain}};
    }
}

/* Thousands of images share a few palettes, so each is kept once. */
static const uc_palette *intern(job *self, const uc_palette *palette)
{
    uc_palette *copy = g_new0(uc_palette, 1);

    copy->count = palette->count;
    memcpy(copy->colors, palette->colors, (size_t)palette->count * sizeof(uc_rgba));

    g_autoptr(GBytes) key = g_bytes_new_take(copy, sizeof *copy);

    g_mutex_lock(&self->mutex);

    const uc_palette *kept = g_hash_table_lookup(self->palettes, key);

    if (!kept)
        g_hash_table_insert(self->palettes, g_bytes_ref(key), copy);
    g_mutex_unlock(&self->mutex);
    return kept ? kept : copy;
}

/* Gathers the frame's trimmed rows at the start of its own pixels. */
static const uint8_t *crop(const uc_image *image, int number, const frame *to)
{
    uint8_t *pixels = uc_image_frame(image, number);
    int row_size = to->place.width * image->depth;

    if (to->place.width == image->width)
        return pixels + to->top * row_size;
    for (int y = 0; y < to->place.height; y++)
        memmove(pixels + y * row_size,
                pixels + ((to->top + y) * image->width + to->left) * image->depth,
                (size_t)row_size);
    return pixels;
}

static bool store_frames(job *self, source *from, int layer_number, const uc_image *image)
{
    const uc_palette *palette = image->depth == 1 ? intern(self, &image->palette) : NULL;

    for (int i = 0; i < from->frame_count; i++) {
        frame *to = &from->frames[i];
        cel *part = &to->cels[layer_number];

        *part = (cel){image->depth, .claim = {palette, .transparent = image->transparent}};
        if (!spill_store(self, part, crop(image, i, to),
                         (extent){to->place.width, to->place.height}))
            return false;
    }
    return true;
}

/* A tag is an animation of its own, whose frames share the image's rectangles. */
static failure add_tags(source *from, const uc_image *image)
{
    const char *own = from->animation ? from->animation : from->name, *flaw;

    from->tag_names = g_string_chunk_new(256);
    for (const uc_tag *tag = image->tags; tag < image->tags + image->tag_count; tag++) {
        g_autofree char *name = g_strconcat(own, "/", tag->name, NULL);
        const char *kept = g_string_chunk_insert(from->tag_names, g_strchomp(name));
        const int length = uc_tag_length(tag);

        if ((flaw = name_flaw(name)) || from->frame_count + length > UC_IMAGE_FRAMES_MAX)
            return fault(from->paths[LAYER_COLOR], "its tag \"%s\" %s; change it", tag->name,
                         flaw ? flaw : "makes too many frames");
        from->frames = g_renew(frame, from->frames, (gsize)(from->frame_count + length));
        for (int step = 0; step < length; step++) {
            frame *copy = &from->frames[from->frame_count++];

            *copy = from->frames[uc_tag_frame(tag, step)];
            copy->name = kept;
            copy->index = step;
        }
    }
    return NULL;
}

failure decode_source(job *self, int number)
{
    source *from = self->sources->pdata[self->first_to_decode + (guint)number];
    extent in_file = {0, 0};
    failure error = NULL;
    bool is_ours = false; /* the fault, and not the file's */

    for (int i = 0; i < LAYER_COUNT && !error; i++) {
        uc_image image;
        uc_reason why;

        if (!from->paths[i])
            continue;
        if (i == LAYER_COLOR ? !load_color(self, from, &image, &in_file, &why)
                             : !load_sibling(self, from, i, &image, in_file, &why))
            error = fault(from->paths[i], "%s", why.text);
        else if (i == LAYER_COLOR)
            make_frames(self, from, &image);
        if (!error && !store_frames(self, from, i, &image))
            error = write_fault(self), is_ours = true;
        if (!error && image.tag_count)
            error = add_tags(from, &image);
        uc_image_free(&image);
    }
    if (from->newcomer && !is_ours)
        from->flaw = g_steal_pointer(&error);
    return error;
}
