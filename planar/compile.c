/* The sprite compiler. It runs twice: once to count its bytes, and once to write them. */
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

static uint8_t pixel(const column *c, int row)
{
    return c->pixels[(size_t)row * c->pitch];
}

static bool is_opaque(const column *c, int row)
{
    return pixel(c, row) != c->transparent;
}

static void emit_rows(writer *out, const column *c)
{
    for (int row = 0, end; row < c->height; row = end) {
        bool opaque = is_opaque(c, row);
        int limit = lesser(c->height, row + COUNT);

        for (end = row + 1; end < limit && is_opaque(c, end) == opaque;)
            end++;
        emit(out, (opaque ? DRAW_ROWS : SKIP_ROWS) | (end - row));
        for (; opaque && row < end; row++)
            emit(out, pixel(c, row));
    }
}

static void emit_column(writer *out, const column *c)
{
    uint32_t start = out->size;

    emit(out, DRAW_COLUMN);
    emit_rows(out, c);
    if ((out->size - start) % 2 == 0)
        emit(out, SKIP_ROWS); /* of none, to make the rows an even length */
    if (out->code)
        out->code[start] |= (uint8_t)((out->size - start) / 2);
}

static void emit_band(writer *out, const uc_bitmap *bitmap, int transparent, int stream, int top)
{
    size_t pitch = (size_t)bitmap->pitch;
    int empty = 0;

    for (int x = stream; x < bitmap->width; x += STREAMS) {
        column c = {bitmap->pixels + ((size_t)top * pitch + (size_t)x), pitch,
                    lesser(BAND_ROWS, bitmap->height - top), transparent};

        while (c.height > 0 && !is_opaque(&c, c.height - 1))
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

    uint32_t size = emit_sprite(NULL, bitmap, transparent);
    if (size > capacity)
        return (size_t)size == size ? (size_t)size : SIZE_MAX; /* where size_t has 16 bits */

    uc_sprite compiled = {bitmap->width, bitmap->height, 0, 0, buffer, (size_t)size, NULL};
    emit_sprite(buffer, bitmap, transparent);
    *sprite = compiled;
    return (size_t)size;
}
