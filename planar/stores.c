#include "planar/stores.h"

#include <string.h>

#include "blit/layout.h"
#include "planar/runs.h"

/* Instructions, as little-endian numbers. */
#define IMUL_EDI_ECX      0xF969UL   /* and a dword */
#define LEA_EDI_ESI_EDI   0x3EBC8DUL /* and a dword */
#define LEA_EDI_EDI_4_ECX 0x8F3C8DUL
#define ADD_DI_CX         0xCF01UL
#define ROL_AH            0xC4D0UL
#define ADC_ESI_0         0x00D683UL
#define OUT_DX_AX         0xEF66UL
enum { OPERAND_16 = 0x66, MOV_BYTE = 0xC6, MOV_WIDE = 0xC7 };

typedef struct writer {
    uint8_t *bytes; /* NULL while counting */
    uint32_t size;
} writer;

typedef int16_t slab_row[SLAB_BYTES + 1];

static void emit(writer *out, uint32_t value, int count)
{
    if (out->bytes)
        for (int i = 0; i < count; i++, value >>= 8)
            out->bytes[(size_t)out->size + (size_t)i] = (uint8_t)value;
    out->size += (uint32_t)count;
}

/* The ModR/M and SIB bytes that reach a row of the group, with a displacement of one byte. */
static void emit_address(writer *out, int row)
{
    static const uint16_t in_32_bits[] = {0x47, 0x0F44, 0x4F44, 0x1F44}, in_16[] = {0x45, 0x41};

    emit(out, IS_386 ? in_32_bits[row] : in_16[row % 2], IS_386 && row ? 2 : 1);
}

static void emit_row(writer *out, const int16_t *pixels, int row)
{
    for (int column = 0, width; column < SLAB_BYTES; column += greater(width, 1)) {
        if ((width = store_width(pixels + column)) == 0)
            continue;
        if (IS_386 && width == 2)
            emit(out, OPERAND_16, 1);
        emit(out, width == 1 ? MOV_BYTE : MOV_WIDE, 1);
        emit_address(out, row);
        emit(out, (uint32_t)column, 1);
        for (int i = 0; i < width; i++)
            emit(out, (uint32_t)pixels[column + i], 1);
    }
}

static void take_run(void *rows, const uc_run *run)
{
    for (int i = 0; i < run->count; i++)
        ((slab_row *)rows)[run->y + i][run->x / STREAMS % SLAB_BYTES] = run->pixels[i];
}

/* Each band's first command that is at or past the column. */
static void emit_joins(writer *index, const uc_sprite *sprite, const uint8_t *code, int wanted)
{
    for (int y = 0; y < sprite->height; y += BAND_ROWS) {
        int column = 0;

        for (; column < wanted && *code != END_BAND; column++, code++) {
            if (*code < DRAW_COLUMN)
                column += *code;
            else
                code += 2 * (*code & COUNT);
        }
        emit(index, (uint32_t)(size_t)(code - sprite->code), 4);
        emit(index, (uint32_t)column, 2);
        code = uc_visit_band(code, 0, 0, NULL, NULL, NULL);
    }
}

/* Returns the code of the next stream. */
static const uint8_t *emit_slab(writer *out, writer *index, const uint8_t *band, int height,
                                int slab, const uc_slab *shown)
{
    static const uc_run origin = {0};
    slab_row rows[BAND_ROWS];

    if (IS_386 && shown->bottom) {
        emit(out, IMUL_EDI_ECX, 2);
        emit(out, (uint32_t)shown->top, 4);
        emit(out, LEA_EDI_ESI_EDI, 3);
        emit(out, (uint32_t)(slab * SLAB_BYTES), 4);
    }

    uint32_t start = out->size;
    emit(index, start, 4);
    for (int y = 0; y < height; y++) {
        int row = (int)((unsigned)(y - shown->top) % ROW_GROUP);

        if (y % BAND_ROWS == 0) {
            memset(rows, CLEAR, (size_t)lesser(BAND_ROWS, height - y) * sizeof *rows);
            band = uc_visit_band(band, slab * SLAB_BYTES, (slab + 1) * SLAB_BYTES, &origin,
                                 take_run, rows);
        }
        if (row == 0 && y > shown->top && y < shown->bottom)
            emit(out, IS_386 ? LEA_EDI_EDI_4_ECX : ADD_DI_CX, IS_386 ? 3 : 2);
        emit(index, out->size - start, 2);
        emit_row(out, rows[y % BAND_ROWS], row);
    }
    emit(index, out->size - start, 2);
    return band;
}

uint32_t uc_assemble_stores(uint8_t *buffer, const uc_sprite *sprite)
{
    uint32_t code_at = index_size(sprite) + (uint32_t)outline_size(sprite);
    writer index = {buffer, 0}, out = {buffer ? buffer + (size_t)code_at : NULL, 0};
    const uint8_t *stream = sprite->code, *next = stream;
    uc_slab outline[MOST_SLABS];

    uc_trace_outline(sprite, outline);
    if (buffer)
        memcpy(buffer + (size_t)index_size(sprite), outline, outline_size(sprite));
    for (int i = 0; i < STREAMS; i++, stream = next) {
        if (IS_386 && i > 0) {
            emit(&out, ROL_AH, 2);
            emit(&out, ADC_ESI_0, 3);
            emit(&out, OUT_DX_AX, 2);
        }
        for (int slab = 0; slab < count_slabs(sprite); slab++) {
            next = emit_slab(&out, &index, stream, sprite->height, slab, &outline[slab]);
            emit_joins(&index, sprite, stream, slab * SLAB_BYTES);
        }
    }
    emit(&out, RETURN, 1);
    return code_at + out.size;
}
