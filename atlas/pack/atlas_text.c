/* Writes the .atlas, in the syntax of libGDX 1.9.13 and later. The fields `normal`, `depth`,
 * `transparent`, `delay` and `cycle` are ours; libGDX passes over or keeps a field that it does not
 * know. */
#include "atlas/pack/job.h"

#include <string.h>

static void put_insets(GString *text, const char *key, uc_insets insets)
{
    g_string_append_printf(text, "  %s: %d, %d, %d, %d\n", key, insets.left, insets.right,
                           insets.top, insets.bottom);
}

static void put_nine_patch(GString *text, const source *image)
{
    bool marked = image->pad.left >= 0 || image->pad.top >= 0;

    put_insets(text, "split", image->split);
    if (marked && memcmp(&image->pad, &image->split, sizeof image->pad) != 0)
        put_insets(text, "pad", image->pad);
}

/* Offsets run from the bottom left corner. */
static void put_region(GString *text, const frame *region, bool indexed)
{
    const box *place = &region->owner->place;
    const cel *own = &region->cels[LAYER_COLOR];
    extent full = region->source->full;

    g_string_append_printf(text, "%s\n  bounds: %d, %d, %d, %d\n", region->name, place->x, place->y,
                           place->width, place->height);
    if (place->width != full.width || place->height != full.height)
        g_string_append_printf(text, "  offsets: %d, %d, %d, %d\n", region->left,
                               full.height - place->height - region->top, full.width, full.height);
    if (place->rotated)
        g_string_append(text, "  rotate: true\n");
    if (region->index >= 0)
        g_string_append_printf(text, "  index: %d\n", region->index);
    if (region->source->nine_patch)
        put_nine_patch(text, region->source);
    if (indexed && own->claim.transparent != UC_NO_INDEX)
        g_string_append_printf(text, "  transparent: %d\n", own->claim.transparent);
    if (region->delay)
        g_string_append_printf(text, "  delay: %d\n", region->delay);
    for (int i = 0; indexed && i < region->source->range_count; i++) {
        const uc_range *range = &region->source->ranges[i];

        g_string_append_printf(text, "  cycle: %d, %d, %d\n", range->first, range->last,
                               range->milliseconds);
    }
}

static void put_page(GString *text, const job *self, int number, const char *folder)
{
    static const char *const keys[LAYER_COUNT] = {"", "normal: ", "depth: "};
    extent size = g_array_index(self->pages, extent, number);

    for (int i = 0; i < LAYER_COUNT; i++) {
        g_autofree char *name = page_name(self, self->options.format, number, i);

        if (self->layers[i].depth)
            g_string_append_printf(text, "%s%s%s\n", keys[i], folder, name);
        if (i == LAYER_COLOR)
            g_string_append_printf(text, "size: %d, %d\n", size.width, size.height);
    }
}

GString *atlas_text(const job *self, const char *page_folder)
{
    GString *text = g_string_new("");

    for (guint page = 0; page < self->pages->len; page++) {
        if (page)
            g_string_append_c(text, '\n');
        put_page(text, self, (int)page, page_folder);
        for (guint i = self->page_starts[page]; i < self->page_starts[page + 1]; i++)
            put_region(text, self->frames->pdata[i], self->layers[LAYER_COLOR].depth == 1);
    }
    return text;
}
