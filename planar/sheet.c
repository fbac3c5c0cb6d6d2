/* The sprite file's loader. What it passes can be drawn anywhere, under any clip, with no further
 * check: every pixel of the code is inside its sprite, and every command inside the file. */
#include <assert.h>
#include <string.h>

#include "blit/layout.h"
#include "blit/loader.h"
#include "planar/format.h"

typedef char colors_are_packed[sizeof(uc_color) == SHEET_COLOR_SIZE ? 1 : -1];

/* A place in one sprite's code. */
typedef struct checker {
    const uc_sheet *sheet;
    size_t at, end;
    uc_error *error;
} checker;

/* The entry after the last is where the code begins. */
static uint32_t entry_offset(const uc_sheet *sheet, int index)
{
    return SHEET_HEADER_SIZE + (uint32_t)sheet->color_count * SHEET_COLOR_SIZE +
           (uint32_t)index * ENTRY_SIZE;
}

static uint32_t code_offset(const uc_sheet *sheet, int index)
{
    if (index == 0)
        return entry_offset(sheet, sheet->sprite_count);
    return read32(sheet->data + entry_offset(sheet, index - 1) + ENTRY_AT_END);
}

static bool check_column(checker *c, size_t end, int rows)
{
    const uint8_t *data = c->sheet->data;

    while (c->at < end) {
        size_t start = c->at++;
        int operation = data[start] & OPERATION, count = data[start] & COUNT;

        if (operation != SKIP_ROWS && operation != DRAW_ROWS)
            return refuse(c->error, "a column command stands among a column's rows", start);
        if ((rows -= count) < 0)
            return refuse(c->error, "a column runs off the bottom of its band", start);
        if (operation == SKIP_ROWS)
            continue;
        if (count == 0)
            return refuse(c->error, "a run has no pixels", start);
        if ((size_t)count > end - c->at)
            return refuse(c->error, "a run's pixels go past the end of its column", start);
        for (; count > 0; count--, c->at++)
            if (data[c->at] >= c->sheet->color_count)
                return refuse(c->error, "a pixel's index is past the palette", c->at);
    }
    return true;
}

static bool check_band(checker *c, int columns, int rows)
{
    while (c->at < c->end) {
        size_t start = c->at++;
        int command = c->sheet->data[start], count = command & COUNT;
        size_t length = 2 * (size_t)count;

        if (command == END_BAND)
            return true;
        if (command >= SKIP_ROWS)
            return refuse(c->error, "a row command stands outside any column", start);
        if ((columns -= command < DRAW_COLUMN ? count + 1 : 1) < 0)
            return refuse(c->error, "a stream runs off the right of its sprite", start);
        if (command < DRAW_COLUMN)
            continue;
        if (length > c->end - c->at)
            return refuse(c->error, "a column goes past the end of its sprite's code", start);
        if (!check_column(c, c->at + length, rows))
            return false;
    }
    return refuse(c->error, "a sprite's code ends in the middle of a stream", c->end);
}

static bool check_sprite(const uc_sheet *sheet, int index, size_t size, uc_error *error)
{
    size_t entry = (size_t)entry_offset(sheet, index);
    unsigned width = read16(sheet->data + entry + ENTRY_AT_WIDTH);
    unsigned height = read16(sheet->data + entry + ENTRY_AT_HEIGHT);
    uint32_t start = code_offset(sheet, index), end = code_offset(sheet, index + 1);
    checker c = {sheet, (size_t)start, (size_t)end, error};

    if (width > UC_SPRITE_MAX)
        return refuse(error, "a sprite is over 1024 pixels wide", entry + ENTRY_AT_WIDTH);
    if (height > UC_SPRITE_MAX)
        return refuse(error, "a sprite is over 1024 pixels tall", entry + ENTRY_AT_HEIGHT);
    if (end < start)
        return refuse(error, "a sprite's code ends before it begins", entry + ENTRY_AT_END);
    if (end > size)
        return refuse(error, "the file ends inside a sprite's code", size);
    for (int stream = 0; stream < STREAMS; stream++)
        for (int rows = (int)height; rows > 0; rows -= BAND_ROWS)
            if (!check_band(&c, stream_columns((int)width, stream), lesser(rows, BAND_ROWS)))
                return false;
    return c.at == c.end || refuse(error, "a sprite's code goes on after its last stream", c.at);
}

static bool read_header(uc_sheet *sheet, const uint8_t *data, size_t size, uc_error *error)
{
    for (size_t i = 0; i < size && i < strlen(SHEET_MAGIC); i++)
        if (data[i] != (uint8_t)SHEET_MAGIC[i])
            return refuse(error, "it is not a sprite file", i);
    if (size < SHEET_HEADER_SIZE)
        return refuse(error, "the file ends inside its header", size);

    unsigned sprites = read16(data + SHEET_AT_SPRITE_COUNT);
    unsigned colors = read16(data + SHEET_AT_COLOR_COUNT);
    if (read16(data + SHEET_AT_VERSION) != SHEET_VERSION)
        return refuse(error, "the format's version is not 1", SHEET_AT_VERSION);
    if (sprites > SHEET_SPRITES_MAX)
        return refuse(error, "there are over 32767 sprites", SHEET_AT_SPRITE_COUNT);
    if (colors > 256)
        return refuse(error, "there are over 256 colours", SHEET_AT_COLOR_COUNT);
    sheet->sprite_count = (int)sprites;
    sheet->color_count = (int)colors;
    sheet->colors = (const uc_color *)(data + SHEET_HEADER_SIZE);
    sheet->data = data;
    return true;
}

static bool check_sheet(const uc_sheet *sheet, size_t size, uc_error *error)
{
    size_t palette_end = (size_t)entry_offset(sheet, 0);

    if (palette_end > size)
        return refuse(error, "the file ends inside its palette", size);
    for (size_t at = SHEET_HEADER_SIZE; at < palette_end; at++)
        if (sheet->data[at] > 63)
            return refuse(error, "a colour has more than six bits", at);
    if (code_offset(sheet, 0) > size)
        return refuse(error, "the file ends inside its list of sprites", size);
    for (int i = 0; i < sheet->sprite_count; i++)
        if (!check_sprite(sheet, i, size, error))
            return false;

    size_t end = (size_t)code_offset(sheet, sheet->sprite_count);
    return end == size || refuse(error, "the file goes on after its last sprite", end);
}

bool uc_sheet_load(uc_sheet *sheet, const void *data, size_t size, uc_error *error)
{
    static const uc_sheet empty = {0};
    bool good = read_header(sheet, data, size, error) && check_sheet(sheet, size, error);

    if (!good)
        *sheet = empty;
    return good;
}

uc_sprite uc_sheet_sprite(const uc_sheet *sheet, int index)
{
    assert(index >= 0 && index < sheet->sprite_count && "the sheet has no such sprite");

    const uint8_t *entry = sheet->data + entry_offset(sheet, index);
    uint32_t start = code_offset(sheet, index);
    uc_sprite sprite = {0};

    sprite.width = (int)read16(entry + ENTRY_AT_WIDTH);
    sprite.height = (int)read16(entry + ENTRY_AT_HEIGHT);
    sprite.code = sheet->data + start;
    sprite.size = (size_t)(code_offset(sheet, index + 1) - start);
    return sprite;
}
