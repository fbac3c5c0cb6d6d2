/* Cuts a map's picture into blocks of 16 pixels a side, so that a game draws one opaque layer
 * whatever the map's layers, flips and size of tile. A block has the layers in front in it too; and
 * a second block of those alone, to put back over sprites. */
#include "atlas/tiled/parts.h"

#include "image/share.h"

#include <string.h>

enum {
    PIXELS = TILED_BLOCK * TILED_BLOCK,
    BLOCKS_MAX = 16000,
    PERIOD_MAX = 60000,
    STEPS_MAX = 64,
    REELS_MAX = 30000
};

typedef struct block {
    uc_rgba all[PIXELS], front[PIXELS];
    guint uses, number; /* in the order found, until they are ranked */
} block;

typedef struct cutter {
    tiled_map *map;
    GPtrArray *blocks;
    GHashTable *known_blocks, *known_reels;
    GArray *cells; /* of guint: a block, or BLOCKS_MAX plus a place in `reels` */
    GArray *reels;
} cutter;

static guint hash_block(const void *self)
{
    guint hash = 0;

    for (const uc_rgba *color = self; color < (const uc_rgba *)self + PIXELS; color++)
        hash = hash * 31 + (guint)(color->r << 16 | color->g << 8 | color->b);
    return hash;
}

static gboolean same_block(const void *a, const void *b)
{
    return memcmp(a, b, offsetof(block, uses)) == 0;
}

static guint16 cut_block(cutter *self, tiled_view view)
{
    block drawn = {.number = self->blocks->len};

    for (int i = 0; i < PIXELS; i++)
        drawn.all[i] = self->map->background;
    tiled_draw(self->map, &view, drawn.all);
    view.front_only = true;
    tiled_draw(self->map, &view, drawn.front);
    for (int i = 0; i < PIXELS; i++)
        drawn.front[i] = uc_rgba_shown(drawn.front[i]) ? drawn.all[i] : (uc_rgba){0};

    block *found = g_hash_table_lookup(self->known_blocks, &drawn);
    if (!found) {
        g_ptr_array_add(self->blocks, found = g_memdup2(&drawn, sizeof drawn));
        g_hash_table_add(self->known_blocks, found);
    }
    found->uses++;
    return (guint16)found->number;
}

/* ---- Animated tiles ---- */

/* When the first of these tiles next changes; and whether all begin again then. */
static guint64 next_change(const GPtrArray *tiles, guint64 time, bool *all_begin)
{
    guint64 soonest = G_MAXUINT64;
    guint beginning = 0;

    for (guint i = 0; i < tiles->len; i++) {
        const GArray *steps = ((const tiled_tile *)tiles->pdata[i])->steps;
        guint64 end = 0;
        guint step = 0;

        for (; end <= time; step = (step + 1) % steps->len)
            end += (guint64)g_array_index(steps, tiled_step, step).milliseconds;
        if (end <= soonest)
            beginning = (end < soonest ? 0 : beginning) + (step == 0);
        soonest = MIN(soonest, end);
    }
    *all_begin = beginning == tiles->len;
    return soonest;
}

/* Tiles that would take too long to come round together are started again early. */
static guint cut_reel(cutter *self, tiled_view view, const GPtrArray *tiles)
{
    guint16 reel[1 + 2 * STEPS_MAX];
    size_t length = 1;

    for (bool done = false; !done && view.time < PERIOD_MAX && length < G_N_ELEMENTS(reel);
         length += 2) {
        const guint64 end = next_change(tiles, view.time, &done);

        reel[length + 1] = cut_block(self, view);
        view.time = reel[0] = reel[length] = (guint16)MIN(end, PERIOD_MAX);
    }

    g_autoptr(GBytes) key = g_bytes_new(reel, length * sizeof *reel);
    if (!g_hash_table_contains(self->known_reels, key)) {
        g_hash_table_insert(self->known_reels, g_bytes_ref(key),
                            GUINT_TO_POINTER(self->reels->len));
        g_array_append_vals(self->reels, reel, (guint)length);
    }
    return BLOCKS_MAX + GPOINTER_TO_UINT(g_hash_table_lookup(self->known_reels, key));
}

/* ---- Numbering ---- */

static int commonest_first(const void *a, const void *b)
{
    return (int)(*(block *const *)b)->uses - (int)(*(block *const *)a)->uses;
}

static bool has_front(const block *self)
{
    static const uc_rgba none[PIXELS];

    return memcmp(self->front, none, sizeof none) != 0;
}

static bool make_image(const cutter *self, tiled_blocks *into, uc_reason *why)
{
    guint count = self->blocks->len;

    for (guint i = 0; i < self->blocks->len; i++)
        g_array_append_vals(into->fronts,
                            &(guint16){(guint16)(has_front(self->blocks->pdata[i]) ? count++ : 0)},
                            1);
    if (!uc_image_allocate(&into->image, TILED_BLOCK, TILED_BLOCK, count, 4, why))
        return false;
    for (guint i = 0; i < self->blocks->len; i++) {
        const block *each = self->blocks->pdata[i];

        memcpy(uc_image_frame(&into->image, (int)i), each->all, sizeof each->all);
        if (has_front(each))
            memcpy(uc_image_frame(&into->image, g_array_index(into->fronts, guint16, i)),
                   each->front, sizeof each->front);
    }
    return true;
}

static void rank(const cutter *self, tiled_blocks *into)
{
    g_autofree guint16 *ranks = g_new(guint16, self->blocks->len);
    guint16 *reels = (guint16 *)self->reels->data;

    g_ptr_array_sort(self->blocks, commonest_first);
    for (guint i = 0; i < self->blocks->len; i++)
        ranks[((block *)self->blocks->pdata[i])->number] = (guint16)i;
    into->opaque_count = (int)self->blocks->len;
    for (guint i = 0; i < self->cells->len; i++) {
        const guint cell = g_array_index(self->cells, guint, i);

        g_array_append_vals(into->cells,
                            &(guint16){cell < BLOCKS_MAX
                                           ? ranks[cell]
                                           : (guint16)(cell - BLOCKS_MAX + self->blocks->len)},
                            1);
    }
    for (guint at = 0; at < self->reels->len; at++) {
        const guint16 period = reels[at];

        do {
            at += 2;
            reels[at] = ranks[reels[at]];
        } while (reels[at - 1] < period);
    }
}

bool tiled_cut(tiled_map *map, tiled_blocks *into, uc_reason *why)
{
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(g_free),
                         animated = g_ptr_array_new();
    g_autoptr(GHashTable) known_blocks = g_hash_table_new(hash_block, same_block);
    g_autoptr(GHashTable) known_reels =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(guint));

    *into =
        (tiled_blocks){.columns = (map->columns * map->tile_width + TILED_BLOCK - 1) / TILED_BLOCK,
                       .rows = (map->rows * map->tile_height + TILED_BLOCK - 1) / TILED_BLOCK,
                       .image.transparent = UC_NO_INDEX,
                       .cells = g_array_new(FALSE, FALSE, sizeof(guint16)),
                       .fronts = g_array_new(FALSE, FALSE, sizeof(guint16)),
                       .reels = g_array_new(FALSE, FALSE, sizeof(guint16))};

    cutter self = {map, blocks, known_blocks, known_reels, cells, into->reels};
    for (int i = 0; i < into->columns * into->rows; i++) {
        const tiled_view view = {i % into->columns * TILED_BLOCK, i / into->columns * TILED_BLOCK,
                                 TILED_BLOCK, TILED_BLOCK, .animated = animated};
        guint cell = cut_block(&self, view);

        if (animated->len)
            cell = cut_reel(&self, view, animated);
        g_ptr_array_set_size(animated, 0);
        g_array_append_val(cells, cell);
        if (blocks->len > BLOCKS_MAX || into->reels->len > REELS_MAX)
            return uc_refuse(why,
                             "its layers make over %d different squares of 16 pixels, or too many "
                             "that are animated; split it",
                             BLOCKS_MAX);
    }
    rank(&self, into);
    return make_image(&self, into, why);
}

void tiled_blocks_free(tiled_blocks *blocks)
{
    uc_image_free(&blocks->image);
    g_clear_pointer(&blocks->cells, g_array_unref);
    g_clear_pointer(&blocks->fronts, g_array_unref);
    g_clear_pointer(&blocks->reels, g_array_unref);
}
