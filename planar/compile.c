/* The sprite compiler. Unless the buffer is plainly large enough, it runs twice: once to count its
 * bytes, and once to write them. */
#include <assert.h>

#include "blit/layout.h"
#include "planar/format.h"

typedef struct writer {
    uint8_t *code; /* NULL while counting */
    uint32_t size;
} writer;

/* One column of one band. */
typedef struct column {
    const uint8_t *pixels;
    size_t pitch;
    int height, transparent;
} column;

static void emit(writer *out, int byte)
{
    if (out->code)
        out->code[out->size] = (uint8_t)byte;
    out->size++;
}

/* Writes a column's code, and returns its end. `c` ends with an opaque pixel. */
static uint8_t *write_column(uint8_t *code, const column *c)
{
    const uint8_t *from = c->pixels;
    uint8_t *first = code++;
    size_t pitch = c->pitch;
    int transparent = c->transparent;

    for (int left = c->height, count; left > 0; left -= count) {
        int most = lesser(left, COUNT);
        uint8_t *command = code++;

        if (*from == transparent) {
            for (count = 0; *from == transparent && count < most; from += pitch)
                count++;
            *command = (uint8_t)(SKIP_ROWS | count);
        } else {
            for (const uint8_t *end = code + most; code != end && *from != transparent;
                 from += pitch)
                *code++ = *from;
            count = (int)(code - command) - 1;
            *command = (uint8_t)(DRAW_ROWS | count);
        }
    }
    if ((code - first) % 2 == 0)
        *code++ = SKIP_ROWS; /* of none, to make the rows an even length */
    *first = (uint8_t)(DRAW_COLUMN | (code - first) / 2);
    return code;
}

static void emit_column(writer *out, const column *c)
{
    uint8_t uncounted[1 + 2 * COUNT], *code = out->code ? out->code + (size_t)out->size : uncounted;

    out->size += (uint32_t)(write_column(code, c) - code);
}

static void emit_band(writer *out, const uc_bitmap *bitmap, int transparent, int stream, int top)
{
    size_t pitch = (size_t)bitmap->pitch;
    const uint8_t *row = bitmap->pixels + (size_t)top * pitch;
    int empty = 0, height = lesser(BAND_ROWS, bitmap->height - top);

    for (int x = stream; x < bitmap->width; x += STREAMS) {
        column c = {row + x, pitch, height, transparent};

        for (size_t at = (size_t)(height - 1) * pitch; c.height > 0 && c.pixels[at] == transparent;
             at -= pitch)
            c.height--;
        if (c.height == 0) {
            empty++;
            continue;
        }
        for (; empty > 0; empty -= lesser(empty, COUNT + 1))
            emit(out, SKIP_COLUMNS | lesser(empty - 1, COUNT));
        emit_column(out, &c);
    }
    emit(out, END_BAND);
}

static uint32_t emit_sprite(uint8_t *code, const uc_bitmap *bitmap, int transparent)
{
    writer out = {code, 0};

    for (int stream = 0; stream < STREAMS; stream++)
        for (int top = 0; top < bitmap->height; top += BAND_ROWS)
            emit_band(&out, bitmap, transparent, stream, top);
    return out.size;
}

size_t uc_sprite_compile(uc_sprite *sprite, const uc_bitmap *bitmap, int transparent, void *buffer,
                         size_t capacity)
{
    assert(bitmap->width >= 0 && bitmap->width <= UC_SPRITE_MAX && "too wide for a sprite");
    assert(bitmap->height >= 0 && bitmap->height <= UC_SPRITE_MAX && "too tall for a sprite");
    assert(transparent >= UC_OPAQUE && transparent <= UINT8_MAX);

    /* A band's column has at most two bytes a pixel, and two more; and there are the bands' ends.
     */
    uint32_t bands = (uint32_t)(bitmap->height / BAND_ROWS + 1);
    uint32_t size = (uint32_t)(bitmap->width + 2) * 2 * ((uint32_t)bitmap->height + bands);

    if (size > capacity && (size = emit_sprite(NULL, bitmap, transparent)) > capacity)
        return (size_t)size == size ? (size_t)size : SIZE_MAX; /* where size_t has 16 bits */
    size = emit_sprite(buffer, bitmap, transparent);

    uc_sprite compiled = {bitmap->width, bitmap->height, 0, 0, buffer, (size_t)size, NULL};
    *sprite = compiled;
    return (size_t)size;
}
