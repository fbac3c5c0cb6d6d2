/* The fast form on a 386: each stream becomes a routine that stores its pixels as immediates, up to
 * four at a time, and reads nothing. Whichever plane x puts a stream in, the routine is the same.
 * It cannot clip, so the decoder takes those draws. */
#include <string.h>

#include "planar/page.h"
#include "planar/tuned.h"
#include "planar/unpack.h"

/* A routine is entered with its top left byte in EDI, and the pitch in EDX. */
enum {
    OPERAND_16 = 0x66,
    MOV_BYTE = 0xC6, /* mov r/m8, imm8 */
    MOV_WIDE = 0xC7, /* mov r/m32, imm32 */
    EDI_PLUS_8 = 0x47,
    EDI_PLUS_32 = 0x87,
    ADD_EDI_EDX = 0xD701,
    RET = 0xC3
};

/* The buffer begins with each routine's offset in it. */
typedef uint32_t entry_points[STREAMS];

typedef struct assembler {
    uint8_t *code; /* NULL while counting */
    size_t size;
} assembler;

static void emit(assembler *out, int value, int bytes)
{
    if (out->code)
        for (int i = 0; i < bytes; i++)
            out->code[out->size + (size_t)i] = (uint8_t)(value >> 8 * i);
    out->size += (size_t)bytes;
}

static void emit_store(assembler *out, const int16_t *row, int column, int width)
{
    bool close = column <= INT8_MAX;

    if (width == 2)
        emit(out, OPERAND_16, 1);
    emit(out, width == 1 ? MOV_BYTE : MOV_WIDE, 1);
    emit(out, close ? EDI_PLUS_8 : EDI_PLUS_32, 1);
    emit(out, column, close ? 1 : 4);
    for (int i = 0; i < width; i++)
        emit(out, row[column + i], 1);
}

static void emit_stream(assembler *out, uc_unpacker *rows)
{
    int edi_row = 0;

    for (int y = 0; y < rows->sprite->height; y++) {
        uc_unpack_row(rows, y);
        for (int column = 0, length; (length = uc_unpack_run(rows, &column)) > 0;) {
            for (; edi_row < y; edi_row++)
                emit(out, ADD_EDI_EDX, 2);
            for (int width = 4; width > 0; width /= 2)
                for (; length >= width; length -= width, column += width)
                    emit_store(out, rows->pixels, column, width);
        }
    }
    emit(out, RET, 1);
}

static size_t assemble(uint8_t *code, const uc_sprite *sprite)
{
    assembler out = {code, sizeof(entry_points)};
    entry_points entries;
    uc_unpacker rows;

    uc_unpack_begin(&rows, sprite);
    for (int stream = 0; stream < STREAMS; stream++) {
        entries[stream] = out.size;
        emit_stream(&out, &rows);
    }
    if (code)
        memcpy(code, entries, sizeof entries);
    return out.size;
}

size_t uc_sprite_expand(uc_sprite *sprite, void *buffer, size_t capacity)
{
    size_t size = assemble(NULL, sprite);

    if (size <= capacity) {
        assemble(buffer, sprite);
        sprite->fast = buffer;
    }
    return size;
}

bool uc_draw_expanded(const uc_canvas *page, const uc_sprite *sprite, int x, int y,
                      const uc_rect *area)
{
    const uint32_t *entries = sprite->fast; /* a 386 needs no alignment */

    if (area->width != sprite->width || area->height != sprite->height)
        return false;
    for (int stream = 0; stream < STREAMS; stream++, x++) {
        uint8_t *corner = begin_pass(page, x) + pixel_offset(page, x, y);

        __asm__ volatile("call *%2"
                         : "+D"(corner)
                         : "d"(page->pitch), "r"((const uint8_t *)entries + entries[stream])
                         : "cc", "memory");
        end_pass(page, area, 0, 0);
    }
    return true;
}
