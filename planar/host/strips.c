/* The fast form on the host: each stream becomes upright strips, 16 bytes of a plane wide, or 8 for
 * a narrow sprite. An index that the sprite does not use marks its gaps, so a strip's row takes one
 * load, blend and store, with no branch on what is transparent. That rewrites up to 15 bytes either
 * side of the sprite unchanged, which the slack round the card's planes allows. */
#include <string.h>

#include "pc/host/host.h"
#include "planar/page.h"
#include "planar/tuned.h"
#include "planar/unpack.h"

enum { NARROW = 8, WIDE = 16 };

/* The compiler makes these SSE2 or NEON, whichever there is. */
typedef uint8_t wide_row __attribute__((vector_size(WIDE)));
typedef uint8_t narrow_row __attribute__((vector_size(NARROW)));

typedef struct expansion {
    uint32_t bytes[STREAMS], dwords[STREAMS]; /* the stores that a 386 makes, for the bus meter */
    uint32_t strip_width, strip_size, stream_size;
    uint8_t gap;
    _Alignas(WIDE) uint8_t rows[]; /* by stream, then strip, then row */
} expansion;

/* ---- Expanding ---- */

/* CLEAR if there is none. A transparent index is one, so that takes a wholly opaque sprite. */
static int unused_index(const uc_sprite *sprite)
{
    bool used[256] = {false};
    uc_unpacker row;

    uc_unpack_begin(&row, sprite);
    for (int i = 0; i < STREAMS * sprite->height; i++) {
        uc_unpack_row(&row, i % sprite->height);
        for (int column = 0; column < stream_columns(sprite->width, 0); column++)
            if (row.pixels[column] != CLEAR)
                used[row.pixels[column]] = true;
    }

    const bool *found = memchr(used, false, sizeof used);
    return found ? (int)(found - used) : CLEAR;
}

static void expand_row(expansion *fast, int stream, int y, const uc_unpacker *row)
{
    uint8_t *to = fast->rows + (size_t)stream * fast->stream_size + (size_t)y * fast->strip_width;

    for (int column = 0, length; (length = uc_unpack_run(row, &column)) > 0;) {
        fast->bytes[stream] += (uint32_t)length % 4;
        fast->dwords[stream] += (uint32_t)length / 4;
        for (; length > 0; length--, column++)
            to[(size_t)column / WIDE * fast->strip_size + (size_t)column % WIDE] =
                (uint8_t)row->pixels[column];
    }
}

size_t uc_sprite_expand(uc_sprite *sprite, void *buffer, size_t capacity)
{
    uint32_t columns = (uint32_t)stream_columns(sprite->width, 0);
    expansion plan = {.strip_width = columns <= NARROW ? NARROW : WIDE};

    plan.strip_size = plan.strip_width * (uint32_t)sprite->height;
    plan.stream_size = (columns + WIDE - 1) / WIDE * plan.strip_size;

    size_t size = STREAMS * (size_t)plan.stream_size, needed = sizeof plan + size + WIDE - 1;
    int gap = needed <= capacity ? unused_index(sprite) : CLEAR;
    if (gap == CLEAR)
        return needed;

    expansion *fast = (expansion *)((uint8_t *)buffer + -(uintptr_t)buffer % WIDE);
    uc_unpacker row;

    plan.gap = (uint8_t)gap;
    *fast = plan;
    memset(fast->rows, gap, size);
    uc_unpack_begin(&row, sprite);
    for (int stream = 0; stream < STREAMS; stream++) {
        for (int y = 0; y < sprite->height; y++) {
            uc_unpack_row(&row, y);
            expand_row(fast, stream, y, &row);
        }
    }
    sprite->fast = fast;
    return needed;
}

/* ---- Drawing ---- */

#define UNROLL _Pragma("GCC unroll 4")

/* Defines a function that draws some rows of a strip, but for the lanes set in `hidden`. */
#define DEFINE_BLEND(name, row)                                                                    \
    static inline void name(uint8_t *to, size_t pitch, const uint8_t *from, int height,            \
                            uint8_t gap, wide_row hidden)                                          \
    {                                                                                              \
        row ground, pixels, keep;                                                                  \
        memcpy(&keep, &hidden, sizeof keep);                                                       \
        UNROLL for (; height > 0; height--, from += sizeof(row), to += pitch)                      \
        {                                                                                          \
            memcpy(&ground, to, sizeof ground);                                                    \
            memcpy(&pixels, from, sizeof pixels);                                                  \
            ground = pixels ^ ((ground ^ pixels) & ((row)(pixels == gap) | keep));                 \
            memcpy(to, &ground, sizeof ground);                                                    \
        }                                                                                          \
    }
DEFINE_BLEND(blend_wide, wide_row)
DEFINE_BLEND(blend_narrow, narrow_row)

static inline wide_row lanes_outside(int left, int right)
{
    const wide_row lane = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

    return (wide_row)((lane < (uint8_t)greater(left, 0)) | (lane >= (uint8_t)lesser(right, WIDE)));
}

/* begin_pass, for less. When nobody is watching, nothing is due, and the card already sends plain
 * writes to one plane, all that the OUT does is to take its time and choose another. */
static inline uint8_t *begin_strips(const uc_canvas *page, unsigned x)
{
    uc_vga *card = &uc_host.card;

    if (uc_host.observers || uc_host.now + UC_COST_PORT >= uc_host.next_event ||
        (unsigned)card->direct >= PLANES)
        return begin_pass(page, (int)x);
    uc_host.now += UC_COST_PORT;
    card->sc_index = UC_SC_MAP_MASK;
    card->sc[UC_SC_MAP_MASK] = (uint8_t)(1 << x % PLANES);
    card->direct = (int)(x % PLANES);
    return uc_vga_buffer(card, card->direct);
}

static void draw_whole_rows(const uc_canvas *page, const expansion *fast, const uint8_t *rows,
                            const uc_rect *area)
{
    /* Each stream is one pixel on from the last, so count pixels, and divide for the byte. */
    unsigned pixel = PLANES * (unsigned)pixel_offset(page, 0, area->y) + (unsigned)area->x;
    size_t pitch = (size_t)page->pitch;
    int height = area->height;
    uint8_t gap = fast->gap;

    for (int stream = 0; stream < STREAMS; stream++, pixel++, rows += fast->stream_size) {
        uint8_t *to = begin_strips(page, pixel) + pixel / PLANES;

        if (fast->strip_width == NARROW)
            blend_narrow(to, pitch, rows, height, gap, (wide_row){0});
        else
            for (size_t at = 0; at < fast->stream_size; at += fast->strip_size, to += WIDE)
                blend_wide(to, pitch, rows + at, height, gap, (wide_row){0});
        if (uc_host.observers)
            end_pass(page, area, fast->bytes[stream], fast->dwords[stream]);
    }
}

static void draw_part_rows(const uc_canvas *page, const expansion *fast, const uint8_t *rows, int x,
                           const uc_rect *area)
{
    for (int stream = 0; stream < STREAMS; stream++, rows += fast->stream_size) {
        int left = stream_columns(area->x - x, stream);
        int right = stream_columns(area->x - x + area->width, stream);
        uint8_t *to = begin_strips(page, (unsigned)(x + stream)) +
                      pixel_offset(page, x + stream + left * STREAMS, area->y) - left % WIDE;

        for (int column = left - left % WIDE; column < right; column += WIDE, to += WIDE)
            (fast->strip_width == NARROW ? blend_narrow : blend_wide)(
                to, (size_t)page->pitch, rows + (size_t)column / WIDE * fast->strip_size,
                area->height, fast->gap, lanes_outside(left - column, right - column));
    }
}

bool uc_draw_expanded(const uc_canvas *page, const uc_sprite *sprite, int x, int y,
                      const uc_rect *area)
{
    const expansion *fast = sprite->fast;
    const uint8_t *rows = fast->rows + (size_t)(area->y - y) * fast->strip_width;

    /* An observer wants the stores counted, and only the decoder counts those of a part. */
    if (uc_host.observers && (area->width != sprite->width || area->height != sprite->height))
        return false;
    if (area->width == sprite->width)
        draw_whole_rows(page, fast, rows, area);
    else
        draw_part_rows(page, fast, rows, x, area);
    return true;
}
