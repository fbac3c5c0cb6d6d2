#include "planar/unpack.h"

static int16_t pixel_in_column(const uint8_t *code, const uint8_t *end, int row)
{
    while (code != end) {
        int command = *code++, count = command & COUNT;

        if (row < count)
            return command >= DRAW_ROWS ? code[row] : CLEAR;
        row -= count;
        if (command >= DRAW_ROWS)
            code += count;
    }
    return CLEAR;
}

void uc_unpack_begin(uc_unpacker *unpacker, const uc_sprite *sprite)
{
    unpacker->sprite = sprite;
    unpacker->band = unpacker->next_band = sprite->code;
}

void uc_unpack_row(uc_unpacker *unpacker, int y)
{
    int row = y % BAND_ROWS;

    if (row == 0)
        unpacker->band = unpacker->next_band;
    for (int i = stream_columns(unpacker->sprite->width, 0); i >= 0; i--)
        unpacker->pixels[i] = CLEAR;

    const uint8_t *code = unpacker->band;
    for (int column = 0, command; (command = *code++) != END_BAND; column++) {
        if (command < DRAW_COLUMN) {
            column += command;
        } else {
            const uint8_t *end = code + 2 * (command & COUNT);

            unpacker->pixels[column] = pixel_in_column(code, end, row);
            code = end;
        }
    }
    unpacker->next_band = code;
}

int uc_unpack_run(const uc_unpacker *unpacker, int *start)
{
    int columns = stream_columns(unpacker->sprite->width, 0), length = 0;

    while (*start < columns && unpacker->pixels[*start] == CLEAR)
        ++*start;
    while (unpacker->pixels[*start + length] != CLEAR)
        length++;
    return length;
}
