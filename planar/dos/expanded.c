/* Expanded sprites on DOS. A slab that a side of the clip cuts through is left to the decoder. */
#include "planar/decode.h"
#include "planar/dos/run.h"
#include "planar/stores.h"
#include "planar/tuned.h"

size_t uc_sprite_expand(uc_sprite *sprite, void *buffer, size_t capacity)
{
    uint32_t size = uc_assemble_stores(NULL, sprite);

    if (size != (size_t)size) /* no 16-bit object could hold it, so it stays as it is */
        return 0;
    if (size <= capacity) {
        uc_assemble_stores(buffer, sprite);
        sprite->fast = (uint8_t *)buffer + (size_t)index_size(sprite) + outline_size(sprite);
    }
    return (size_t)size;
}

/* The slabs that `from` skips, of the stream whose corner is at `offset`. */
static void run_slabs(const uc_sprite *sprite, const uc_decoder *from, int stream, unsigned offset)
{
    int first = from->skipped / SLAB_BYTES, pitch = from->canvas->pitch;
    const uc_slab *outline = outline_of(sprite), *end = outline + from->skip_end / SLAB_BYTES;
    size_t size = entry_size(sprite);
    const uint8_t *place = (const uint8_t *)outline -
                           (size_t)((STREAMS - stream) * count_slabs(sprite) - first) * size;

    offset += (unsigned)from->skipped;
    for (const uc_slab *slab = outline + first; slab < end;
         slab++, place += size, offset += SLAB_BYTES) {
        int top = greater(from->top, slab->top), bottom = lesser(from->bottom, slab->bottom);

        if (top >= bottom)
            continue;

        const uc_entry *entry = (const uc_entry *)place; /* an x86 needs no alignment */
        const uint16_t *rows = entry->rows;
        uint8_t *code = (uint8_t *)sprite->fast + entry->start, *stop = code + rows[bottom];
        uint8_t kept = *stop;

        *stop = RETURN;
        uc_run_rows(code + rows[top],
                    offset + (unsigned)((top - ((top - slab->top) & (ROW_GROUP - 1))) * pitch),
                    pitch);
        *stop = kept;
    }
}

static void draw_part(const uc_canvas *page, const uc_sprite *sprite, int x, int y,
                      const uc_rect *area)
{
    uc_decoder from = begin_decoding(page, sprite, x, y, area);
    unsigned row = page->offset + (unsigned)y * (unsigned)page->pitch;

    from.skipped = first_whole_slab(x, area) * SLAB_BYTES;
    from.skip_end = end_of_whole_slabs(sprite, x, area) * SLAB_BYTES;
    for (int stream = 0; stream < STREAMS; stream++) {
        plane to = begin_pass(page, x + stream);

        run_slabs(sprite, &from, stream, row + (unsigned)((x + stream) >> 2));
        if (area->width != sprite->width)
            uc_decode_stream(&from, &to, stream, area);
    }
}

void uc_draw_expanded(const uc_canvas *page, const uc_sprite *sprite, int x, int y,
                      const uc_rect *area)
{
    if (IS_386 && area->width == sprite->width && area->height == sprite->height)
        uc_run_sprite(sprite->fast,
                      PLANES * (page->offset + (unsigned)(y * page->pitch)) + (unsigned)x,
                      page->pitch);
    else
        draw_part(page, sprite, x, y, area);
}
