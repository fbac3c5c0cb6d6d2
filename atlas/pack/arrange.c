/* Gives every frame a rectangle on a page, and puts the frames in the atlas's order. */
#include "atlas/pack/job.h"

#include <string.h>

enum { DEFAULT_SIDE = 2048, PAGE_COUNT_MAX = 32767 };

/* Under 64 KB as pixels, and as a file too, even if LZ4 cannot shrink it at all. */
static const extent page_for_16_bits = {256, 248};

static int by_name(const void *a, const void *b)
{
    const frame *first = *(frame *const *)a, *second = *(frame *const *)b;
    int order = strcmp(first->name, second->name);
    uint32_t i = (uint32_t)first->index, j = (uint32_t)second->index; /* so -1 is last */

    return order ? order : (i > j) - (i < j);
}

static int by_page(const void *a, const void *b)
{
    return (*(frame *const *)a)->owner->place.page - (*(frame *const *)b)->owner->place.page;
}

static failure check_unique(const GPtrArray *frames)
{
    for (guint i = 1; i < frames->len; i++) {
        const frame *earlier = frames->pdata[i - 1], *later = frames->pdata[i];

        if (!by_name(&earlier, &later))
            return fault(later->source->paths[LAYER_COLOR],
                         "%s is frame %d of \"%s\" too; rename one",
                         earlier->source->paths[LAYER_COLOR], later->index, later->name);
    }
    return NULL;
}

static guint hash_frame(const void *self)
{
    return (guint)((const frame *)self)->cels[LAYER_COLOR].hash.low64;
}

/* A nine-patch is never rotated, so it cannot share with what may be. */
static gboolean identical(const void *a, const void *b)
{
    const frame *first = a, *second = b;
    bool same = first->place.width == second->place.width &&
                first->place.height == second->place.height &&
                first->place.may_rotate == second->place.may_rotate;

    for (int i = 0; i < LAYER_COUNT; i++)
        same = same && XXH128_isEqual(first->cels[i].hash, second->cels[i].hash);
    return same;
}

static GPtrArray *distinct_boxes(const GPtrArray *frames)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_frame, identical);
    GPtrArray *boxes = g_ptr_array_new();

    for (guint i = 0; i < frames->len; i++) {
        frame *next = frames->pdata[i];

        if (!(next->owner = g_hash_table_lookup(seen, next))) {
            next->owner = next;
            g_hash_table_add(seen, next);
            g_ptr_array_add(boxes, &next->place);
        }
    }
    return boxes;
}

static failure check_fit(const GPtrArray *frames, extent page)
{
    for (guint i = 0; i < frames->len; i++) {
        const frame *next = frames->pdata[i];

        if (!box_fits(&next->place, page))
            return fault(next->source->paths[LAYER_COLOR],
                         "%dx%d does not fit a page of %dx%d; raise --size", next->place.width,
                         next->place.height, page.width, page.height);
    }
    return NULL;
}

static void index_pages(job *self)
{
    g_ptr_array_sort(self->frames, by_page); /* a stable sort, so they stay in order of name */
    self->page_starts = g_new0(guint, self->pages->len + 1);
    for (guint i = 0; i < self->frames->len; i++)
        self->page_starts[((frame *)self->frames->pdata[i])->owner->place.page + 1] = i + 1;
}

static void count(const job *self, const GPtrArray *boxes)
{
    double covered = 0, total = 0;

    for (guint i = 0; i < boxes->len; i++)
        covered += ((box *)boxes->pdata[i])->width * ((box *)boxes->pdata[i])->height;
    for (guint i = 0; i < self->pages->len; i++)
        total += g_array_index(self->pages, extent, i).width *
                 g_array_index(self->pages, extent, i).height;
    self->result->region_count = (int)self->frames->len;
    self->result->shared_count = (int)(self->frames->len - boxes->len);
    self->result->page_count = (int)self->pages->len;
    self->result->fullness = covered / total;
}

failure arrange(job *self)
{
    const uc_pack_options *options = &self->options;
    bool for_dos = self->to_c && !options->size; /* then a larger image gets a page to itself */
    int side = options->size ? options->size : DEFAULT_SIDE;
    layout_rules rules = {for_dos ? page_for_16_bits : (extent){side, side}, options->padding,
                          options->layout == UC_PACK_TREE};
    failure error;

    g_ptr_array_sort(self->frames, by_name);
    if ((error = check_unique(self->frames)) ||
        (!for_dos && (error = check_fit(self->frames, rules.page))))
        return error;

    g_autoptr(GPtrArray) boxes = distinct_boxes(self->frames);

    self->pages = lay_out((box *const *)boxes->pdata, (int)boxes->len, &rules);
    if (self->pages->len > PAGE_COUNT_MAX)
        return fault(options->folder, "it needs more than %d pages; raise --size", PAGE_COUNT_MAX);
    index_pages(self);
    count(self, boxes);
    return NULL;
}
