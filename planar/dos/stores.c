/* The fast form on a 386: each stream becomes a routine that stores its pixels as immediates, up to
 * four at a time, and reads nothing. Whichever plane x puts a stream in, the routine is the same.
 * It can begin and end at any row, but a draw that is clipped at a side goes to the decoder. */
#include "planar/page.h"
#include "planar/tuned.h"
#include "planar/unpack.h"

/* A routine is entered with its row's first byte in EDI, the pitch in EDX, and the rows to draw in
 * ECX. */
enum {
    OPERAND_16 = 0x66,
    MOV_BYTE = 0xC6, /* mov r/m8, imm8 */
    MOV_WIDE = 0xC7, /* mov r/m32, imm32 */
    EDI_PLUS_8 = 0x47,
    EDI_PLUS_32 = 0x87,
    ADD_EDI_EDX = 0xD701,
    DEC_ECX = 0x49,
    JZ_32 = 0x840F,
    RET = 0xC3
};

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

static void emit_row(assembler *out, const uc_unpacker *row, size_t way_out)
{
    for (int column = 0, length; (length = uc_unpack_run(row, &column)) > 0;)
        for (int width = 4; width > 0; width /= 2)
            for (; length >= width; length -= width, column += width)
                emit_store(out, row->pixels, column, width);
    emit(out, ADD_EDI_EDX, 2);
    emit(out, DEC_ECX, 1);
    emit(out, JZ_32, 2);
    emit(out, (int)(way_out - (out->size + 4)), 4);
}

/* The buffer begins with the offset of each row's code, by stream and then by row. Then comes the
 * RET that they all leave by. */
static size_t assemble(uint8_t *code, const uc_sprite *sprite)
{
    size_t way_out = STREAMS * (size_t)sprite->height * sizeof(uint32_t);
    assembler entries = {code, 0}, out = {code, way_out};
    uc_unpacker row;

    emit(&out, RET, 1);
    uc_unpack_begin(&row, sprite);
    for (int stream = 0; stream < STREAMS; stream++) {
        for (int y = 0; y < sprite->height; y++) {
            uc_unpack_row(&row, y);
            emit(&entries, (int)out.size, sizeof(uint32_t));
            emit_row(&out, &row, way_out);
        }
    }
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
    const uint8_t *code = sprite->fast;
    const uint32_t *entry = (const uint32_t *)code + (area->y - y); /* a 386 needs no alignment */
    int pitch = page->pitch;

    if (area->width != sprite->width)
        return false;
    /* Each stream is one pixel on from the last, so count pixels, and divide for the byte. */
    unsigned pixel = PLANES * pixel_offset(page, 0, area->y) + (unsigned)x;
    for (int stream = 0; stream < STREAMS; stream++, pixel++, entry += sprite->height) {
        uint8_t *to = begin_pass(page, (int)pixel) + pixel / PLANES;
        int rows = area->height;

        __asm__ volatile("call *%3"
                         : "+D"(to), "+c"(rows)
                         : "d"(pitch), "r"(code + *entry)
                         : "cc", "memory");
    }
    return true;
}
