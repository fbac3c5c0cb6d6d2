/* The sprite decoder: the same C on every platform. It trusts the code, which the compiler wrote
 * or the loader checked. Columns are clipped by stepping over them, and rows once a run, and only
 * in a band that crosses the top or bottom of the clip. */
#include "planar/decode.h"

#include "planar/format.h"
#include "planar/tuned.h"

/* One stream being drawn. Columns count the stream's own, and rows are the band's. */
typedef struct pass {
    uint8_t *plane;
    size_t corner; /* offset of column 0, row 0; it may have wrapped, being off the canvas */
    size_t step, pitch;
    int left, right, top, bottom; /* what is visible: from the first, to before the second */
    int skipped, skip_end;
    uint32_t stores;
} pass;

/* Draws the `count` pixels before `end`, downwards. Spelt out, a pixel takes a 386 three
 * instructions, and in a loop six: so the switch jumps into a straight line of all 63. */
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
static inline uint8_t *draw_run(uint8_t *to, size_t pitch, const uint8_t *end, unsigned count)
{
    /* clang-format off */
#define ONE(n)   case (n): *to = end[-(n)]; to += pitch; 
#define SEVEN(n) ONE(n) ONE((n) - 1) ONE((n) - 2) ONE((n) - 3) ONE((n) - 4) ONE((n) - 5) ONE((n) - 6)
    switch (count & COUNT) {
        SEVEN(63) SEVEN(56) SEVEN(49) SEVEN(42) SEVEN(35) SEVEN(28) SEVEN(21) SEVEN(14) SEVEN(7)
    case 0: break;
    }
    /* clang-format on */
    return to;
}

/* Each of these draws one column, whose row 0 is at `offset`, and returns the pixels that it set.
 */
typedef unsigned column_drawer(const pass *p, size_t offset, const uint8_t *code,
                               const uint8_t *end);

static unsigned draw_whole_column(const pass *p, size_t offset, const uint8_t *code,
                                  const uint8_t *end)
{
    uint8_t *to = p->plane + offset;
    size_t pitch = p->pitch;
    unsigned stores = 0;

    do {
        unsigned command = *code++, count = command & COUNT;

        if (command >= DRAW_ROWS) {
            code += count;
            to = draw_run(to, pitch, code, count);
            stores += count;
        } else {
            to += count * pitch;
        }
    } while (code != end);
    return stores;
}

static unsigned draw_clipped_column(const pass *p, size_t offset, const uint8_t *code,
                                    const uint8_t *end)
{
    unsigned stores = 0;

    for (int row = 0; code != end && row < p->bottom;) {
        int command = *code++, first = row;

        row += command & COUNT;
        if (command < DRAW_ROWS)
            continue;
        code += command & COUNT;
        if (row > p->top && first < p->bottom) {
            int stop = lesser(row, p->bottom);

            first = greater(first, p->top);
            draw_run(p->plane + (offset + (size_t)first * p->pitch), p->pitch, code - (row - stop),
                     (unsigned)(stop - first));
            stores += (unsigned)(stop - first);
        }
    }
    return stores;
}

/* Returns the code after the band's. */
static const uint8_t *draw_band(pass *p, const uint8_t *code, int rows)
{
    column_drawer *draw =
        p->top <= 0 && p->bottom >= rows ? draw_whole_column : draw_clipped_column;
    int right = p->top < rows && p->bottom > 0 ? p->right : 0;

    for (int column = 0, command; (command = *code++) != END_BAND; column++) {
        if (command < DRAW_COLUMN) {
            column += command;
            continue;
        }
        const uint8_t *end = code + 2 * (command - DRAW_COLUMN);
        if ((column < p->skipped || column >= p->skip_end) && column >= p->left && column < right) {
            size_t offset = p->corner + (size_t)column * p->step;

            p->stores += draw(p, offset, code, end);
        }
        code = end;
    }
    return code;
}

uint32_t uc_decode_stream(uc_decoder *from, const plane *to, int stream, const uc_rect *area)
{
    pass p;

    p.plane = to->bytes;
    p.step = to->step;
    p.pitch = to->pitch;
    p.left = stream_columns(area->x - from->x, stream);
    p.right = stream_columns(area->x - from->x + area->width, stream);
    p.skipped = from->skipped;
    p.skip_end = from->skip_end;
    p.corner = index_in(to, from->canvas, from->x + stream + p.left * STREAMS, from->y) -
               (size_t)p.left * p.step;
    p.stores = 0;
    for (int row = 0; row < from->height; row += BAND_ROWS) {
        p.top = from->top - row;
        p.bottom = from->bottom - row;
        from->code = draw_band(&p, from->code, lesser(BAND_ROWS, from->height - row));
        p.corner += BAND_ROWS * p.pitch;
    }
    return p.stores;
}

static void decode(const uc_canvas *canvas, const uc_sprite *sprite, int x, int y,
                   const uc_rect *area)
{
    uc_decoder from = begin_decoding(canvas, sprite, x, y, area);

    for (int stream = 0; stream < STREAMS; stream++) {
        plane to = begin_pass(canvas, x + stream);

        end_pass(canvas, area, uc_decode_stream(&from, &to, stream, area), 0);
    }
}

void uc_draw_sprite(const uc_canvas *canvas, const uc_sprite *sprite, int x, int y)
{
    x += sprite->left;
    y += sprite->top;

    uc_rect area = {x, y, sprite->width, sprite->height};
    if (!crop(&area, &canvas->clip))
        return;
    if (sprite->fast && is_page(canvas))
        uc_draw_expanded(canvas, sprite, x, y, &area);
    else
        decode(canvas, sprite, x, y, &area);
}
