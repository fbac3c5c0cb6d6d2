/* Decides, for each layer, whether its pages are indexed and in what palette. */
#include "atlas/pack/job.h"

/* What all of an indexed source's frames ask for. */
static uc_claim claim_of(const source *image, int layer_number)
{
    uc_claim claim = image->frames[0].cels[layer_number].claim;

    for (int i = 1; i < image->frame_count; i++)
        for (size_t word = 0; word < G_N_ELEMENTS(claim.shown.bits); word++)
            claim.shown.bits[word] |= image->frames[i].cels[layer_number].claim.shown.bits[word];
    return claim;
}

static bool is_translucent(const uc_claim *claim)
{
    for (int i = 0; i < claim->palette->count; i++)
        if (claim->palette->colors[i].a != 255 && uc_index_in(&claim->shown, i))
            return true;
    return false;
}

static bool keep(uc_shared_palette *shared, const source *image, int layer_number)
{
    uc_claim claim = claim_of(image, layer_number);

    return claim.palette && !(layer_number == LAYER_COLOR && image->true_color) &&
           !is_translucent(&claim) && uc_shared_keep(shared, &claim);
}

static bool remap_frame(job *self, frame *to, const uc_claim *claim, const uint8_t map[256])
{
    extent size = {to->place.width, to->place.height};
    size_t count = (size_t)size.width * (size_t)size.height;
    cel *part = &to->cels[LAYER_COLOR];
    uint8_t *pixels = g_malloc(count);
    bool done = spill_fetch(self, part, pixels, size);

    if (done) {
        uc_map_indices(pixels, count, map);
        part->claim = *claim;
        done = spill_store(self, part, pixels, size);
    }
    g_free(pixels);
    return done;
}

static failure reindex(job *self, uc_shared_palette *shared, source *image)
{
    uc_claim claim = claim_of(image, LAYER_COLOR);
    uc_shared_palette grown = *shared;
    uint8_t map[256];
    uc_reason why;

    if (!uc_shared_add(&grown, &claim, map, &why)) {
        image->flaw = fault(image->paths[LAYER_COLOR], "%s", why.text);
        return image->newcomer ? NULL : g_steal_pointer(&image->flaw);
    }
    *shared = grown;
    if (image->range_count)
        tell(self,
             fault(image->paths[LAYER_COLOR], "its colour cycles are left out, since it gets new "
                                              "indices; save all the art in one palette"));
    image->range_count = 0;
    claim.palette = &self->layers[LAYER_COLOR].palette; /* which outlives `shared` */
    self->layers[LAYER_COLOR].palette = shared->palette;
    for (int i = 0; i < image->frame_count; i++)
        if (!remap_frame(self, &image->frames[i], &claim, map))
            return write_fault(self);
    self->result->reindexed_count += !image->true_color;
    return NULL;
}

/* In an LZ4 page each region has its own transparent index. In a PNG an index is clear everywhere
 * or nowhere, so this fails if one image's hole is another's colour. */
static bool clear_holes(const job *self, int layer_number, uc_shared_palette *shared)
{
    for (guint i = 0; i < self->frames->len; i++) {
        const cel *part = &((frame *)self->frames->pdata[i])->cels[layer_number];

        if (!part->has_holes)
            continue;
        if (uc_index_in(&shared->taken, part->claim.transparent))
            return false;
        shared->palette.colors[part->claim.transparent].a = 0;
    }
    return true;
}

/* What fills the space between regions: an index that none of them shows, if there is one. */
static void choose_background(const job *self, uc_shared_palette *shared)
{
    shared->transparent = uc_index_spare(&shared->taken, shared->transparent);
    if (shared->transparent < shared->palette.count)
        return;
    if (self->options.format == UC_PACK_PNG)
        shared->palette.count++;
    else /* a game would load one colour more into the DAC, for nothing */
        shared->transparent = UC_NO_INDEX;
}

bool art_is_indexed(const job *self)
{
    uc_shared_palette shared = UC_SHARED_PALETTE_EMPTY;

    for (guint i = 0; i < self->plain_count; i++)
        if (!keep(&shared, self->sources->pdata[i], LAYER_COLOR))
            return false;
    return self->plain_count > 0;
}

/* A game may draw with an entry of the plain images' palette that none of them shows. */
static bool would_recolor(const uc_palette *plain, const source *image)
{
    const uc_claim claim = claim_of(image, LAYER_COLOR);

    for (int i = 0; claim.palette && i < plain->count; i++)
        if (uc_index_in(&claim.shown, i) &&
            !uc_rgb_equal(plain->colors[i], claim.palette->colors[i]))
            return true;
    return false;
}

/* Admits the plain sources, or the newcomers. `*fit` is cleared if some must stay true colour. */
static failure admit(job *self, int layer_number, bool newcomers, uc_shared_palette *shared,
                     bool *fit)
{
    const bool may_reindex = newcomers ? self->must_index : self->to_c;
    const uc_palette before = shared->palette;
    g_autoptr(GPtrArray) misfits = g_ptr_array_new();
    failure error = NULL;

    for (guint i = 0; i < self->sources->len; i++) {
        source *image = self->sources->pdata[i];

        if (image->newcomer == newcomers && image->paths[layer_number] &&
            ((newcomers && would_recolor(&before, image)) || !keep(shared, image, layer_number)))
            g_ptr_array_add(misfits, image);
    }
    for (guint i = 0; may_reindex && !error && i < misfits->len; i++)
        error = reindex(self, shared, misfits->pdata[i]);
    *fit &= may_reindex || !misfits->len;
    return error;
}

static void list_frames(job *self)
{
    drop_flawed(self);
    for (guint i = 0; i < self->sources->len; i++) {
        source *image = self->sources->pdata[i];

        for (int number = 0; number < image->frame_count && !image->is_blocks; number++)
            g_ptr_array_add(self->frames, &image->frames[number]);
    }
}

static failure choose_for_layer(job *self, int layer_number)
{
    uc_shared_palette shared = UC_SHARED_PALETTE_EMPTY;
    bool present = false, fit = true;
    failure error = admit(self, layer_number, false, &shared, &fit);

    if (!error)
        error = admit(self, layer_number, true, &shared, &fit);
    if (layer_number == LAYER_COLOR)
        list_frames(self);
    for (guint i = 0; i < self->sources->len; i++)
        present |= ((source *)self->sources->pdata[i])->paths[layer_number] != NULL;

    bool indexed =
        fit && (self->options.format != UC_PACK_PNG || clear_holes(self, layer_number, &shared));

    choose_background(self, &shared);
    if (present)
        self->layers[layer_number] = indexed ? (layer){1, shared.palette, shared.transparent}
                                             : (layer){4, .transparent = UC_NO_INDEX};
    return error;
}

failure choose_colors(job *self)
{
    failure error = NULL;

    for (int i = 0; i < LAYER_COUNT && !error; i++)
        error = choose_for_layer(self, i);
    self->result->indexed = self->layers[LAYER_COLOR].depth == 1;
    if (!error && !self->frames->len)
        error =
            fault(self->options.folder,
                  "it holds no images; put PNG, BMP, PCX, GIF, LBM, TGA or Aseprite files in it");
    return error;
}
