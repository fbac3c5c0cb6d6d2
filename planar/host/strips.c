/* The fast form on the host: each stream becomes upright strips, 16 bytes of a plane wide, or 8 for
 * a narrow sprite. A strip's row is a mask and its pixels, so drawing it takes one load, blend and
 * store, with no branch on what is transparent. That rewrites up to 15 bytes either side of the
 * sprite unchanged, which the slack round the card's planes allows. */
#include <string.h>

#include "pc/host/host.h"
#include "planar/page.h"
#include "planar/tuned.h"
#include "planar/unpack.h"

enum { NARROW = 8, WIDE = 16 };

/* The compiler makes these SSE2 or NEON, whichever there is. */
typedef uint8_t wide_row __attribute__((vector_size(WIDE), may_alias));
typedef uint8_t narrow_row __attribute__((vector_size(NARROW), may_alias));

typedef struct expansion {
    uint32_t bytes[STREAMS],
        dwords[STREAMS]; /* the stores that the DOS form makes, for the meter */
    /* By stream, then strip, then row: the mask, which is 0xFF where opaque, then the pixels. */
    _Alignas(WIDE) uint8_t rows[];
} expansion;

typedef struct shape {
    size_t strip_width, strip_size, stream_size;
} shape;

static shape shape_of(const uc_sprite *sprite)
{
    size_t columns = (size_t)stream_columns(sprite->width, 0);
    size_t width = columns <= NARROW ? NARROW : WIDE, size = 2 * width * (size_t)sprite->height;

    return (shape){width, size, (columns + WIDE - 1) / WIDE * size};
}

static void expand_row(expansion *fast, shape s, int stream, int y, const uc_unpacker *row)
{
    uint8_t *first_strip =
        fast->rows + (size_t)stream * s.stream_size + (size_t)y * 2 * s.strip_width;

    for (int column = 0, length; (length = uc_unpack_run(row, &column)) > 0;) {
        fast->bytes[stream] += (uint32_t)length % 4;
        fast->dwords[stream] += (uint32_t)length / 4;
        for (; length > 0; length--, column++) {
            uint8_t *mask = first_strip + column / WIDE * (ptrdiff_t)s.strip_size + column % WIDE;

            mask[0] = 0xFF;
            mask[s.strip_width] = (uint8_t)row->pixels[column];
        }
    }
}

size_t uc_sprite_expand(uc_sprite *sprite, void *buffer, size_t capacity)
{
    shape s = shape_of(sprite);
    size_t size = sizeof(expansion) + STREAMS * s.stream_size, needed = size + WIDE - 1;
    uc_unpacker rows;

    if (needed > capacity)
        return needed;

    expansion *fast = memset((uint8_t *)buffer + -(uintptr_t)buffer % WIDE, 0, size);
    uc_unpack_begin(&rows, sprite);
    for (int stream = 0; stream < STREAMS; stream++) {
        for (int y = 0; y < sprite->height; y++) {
            uc_unpack_row(&rows, y);
            expand_row(fast, s, stream, y, &rows);
        }
    }
    sprite->fast = fast;
    return needed;
}

/* Defines a function that draws a strip's rows, where `window` has 0xFF for each visible column. */
#define DEFINE_BLEND(name, row)                                                                    \
    static inline void name(uint8_t *to, size_t pitch, const uint8_t *strip, int height,           \
                            wide_row window)                                                       \
    {                                                                                              \
        row visible, ground;                                                                       \
        memcpy(&visible, &window, sizeof visible);                                                 \
        for (const row *from = (const row *)strip; height > 0; height--, from += 2, to += pitch) { \
            memcpy(&ground, to, sizeof ground);                                                    \
            ground ^= (ground ^ from[1]) & from[0] & visible;                                      \
            memcpy(to, &ground, sizeof ground);                                                    \
        }                                                                                          \
    }
DEFINE_BLEND(blend_wide, wide_row)
DEFINE_BLEND(blend_narrow, narrow_row)

/* 0xFF in the lanes from `left` to before `right`. */
static inline wide_row window_on(int left, int right)
{
    const wide_row lane = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

    return (wide_row)((lane >= (uint8_t)greater(left, 0)) & (lane < (uint8_t)lesser(right, WIDE)));
}

bool uc_draw_expanded(const uc_canvas *page, const uc_sprite *sprite, int x, int y,
                      const uc_rect *area)
{
    const expansion *fast = sprite->fast;
    shape s = shape_of(sprite);
    size_t pitch = (size_t)page->pitch;
    const uint8_t *rows = fast->rows + (size_t)(area->y - y) * 2 * s.strip_width;

    /* An observer wants the stores that DOS would make, and there the decoder does the clipping. */
    if (uc_host.observers && (area->width != sprite->width || area->height != sprite->height))
        return false;
    for (int stream = 0; stream < STREAMS; stream++, rows += s.stream_size) {
        int left = stream_columns(area->x - x, stream);
        int right = stream_columns(area->x - x + area->width, stream);
        uint8_t *plane = begin_pass(page, x + stream);
        uint8_t *to =
            plane + pixel_offset(page, x + stream + left * STREAMS, area->y) - left % WIDE;

        for (int column = left - left % WIDE; column < right; column += WIDE, to += WIDE) {
            const uint8_t *strip = rows + (size_t)column / WIDE * s.strip_size;
            wide_row window = window_on(left - column, right - column);

            if (s.strip_width == WIDE)
                blend_wide(to, pitch, strip, area->height, window);
            else
                blend_narrow(to, pitch, strip, area->height, window);
        }
        if (uc_host.observers)
            end_pass(page, area, fast->bytes[stream], fast->dwords[stream]);
    }
    return true;
}
