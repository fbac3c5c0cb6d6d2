/* The sprite decoder: the same C on every platform. It trusts the code, which the compiler wrote
 * or the loader checked. Columns are clipped by stepping over them, and rows once a run, and only
 * in a band that crosses the top or bottom of the clip. */
#include "planar/decode.h"

#include "planar/tuned.h"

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
typedef unsigned column_drawer(const uc_pass *p, size_t offset, const uint8_t *code,
                               const uint8_t *end);

static unsigned draw_whole_column(const uc_pass *p, size_t offset, const uint8_t *code,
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

static unsigned draw_clipped_column(const uc_pass *p, size_t offset, const uint8_t *code,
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

const uint8_t *uc_decode_columns(uc_pass *p, const uint8_t *code, int column, int rows)
{
    column_drawer *draw =
        p->top <= 0 && p->bottom >= rows ? draw_whole_column : draw_clipped_column;
    int right = p->top < rows && p->bottom > 0 ? p->right : 0;

    for (int command; column < right && (command = *code) != END_BAND; column++) {
        const uint8_t *first = ++code;

        if (command < DRAW_COLUMN) {
            column += command;
            continue;
        }
        code += 2 * (command - DRAW_COLUMN);
        if (column >= p->left)
            p->stores += draw(p, p->corner + (size_t)column * p->step, first, code);
    }
    return code;
}

const uint8_t *uc_decode_stream(uc_pass *p, const uint8_t *code, int height)
{
    for (; height > 0; height -= BAND_ROWS, next_band(p)) {
        code = uc_decode_columns(p, code, 0, lesser(BAND_ROWS, height));
        for (int command; (command = *code++) != END_BAND;)
            code += command < DRAW_COLUMN ? 0 : 2 * (command - DRAW_COLUMN);
    }
    return code;
}

static void decode(const uc_canvas *canvas, const uc_sprite *sprite, int x, int y,
                   const uc_rect *area)
{
    const uint8_t *code = sprite->code;
    uc_pass p;

    for (int stream = 0; stream < STREAMS; stream++) {
        begin_stream(&p, canvas, stream, x, y, area);
        code = uc_decode_stream(&p, code, sprite->height);
        end_pass(canvas, area, p.stores, 0);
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
