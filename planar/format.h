/* Compiled sprites and their file, as docs/sprites.md specifies them. */
#ifndef UNCHAIN_PLANAR_FORMAT_H
#define UNCHAIN_PLANAR_FORMAT_H

#include <unchain/planar.h>

/* A sprite's code is four streams, the first holding columns 0, 4, 8 and so on. Each comes in
 * bands from the top down. A command is a byte: two bits of operation, six of count. */
enum {
    STREAMS = 4,
    SKIP_COLUMNS = 0x00, /* count + 1 of them */
    DRAW_COLUMN = 0x40,  /* its row commands are the next 2 * count bytes */
    SKIP_ROWS = 0x80,
    DRAW_ROWS = 0xC0, /* count pixels follow */
    OPERATION = 0xC0,
    COUNT = 0x3F,
    END_BAND = DRAW_COLUMN, /* with a count of 0 */
    /* At worst, every other pixel is opaque: three bytes for two rows. A column holds 126. */
    BAND_ROWS = 84
};

/* How many of a stream's columns there are in a sprite's first `width`. */
static inline int stream_columns(int width, int stream)
{
    return (int)((unsigned)(width + STREAMS - 1 - stream) / STREAMS);
}

/* The file. Numbers are little-endian. */
#define SHEET_MAGIC "UCSP"
enum {
    SHEET_VERSION = 1,
    SHEET_SPRITES_MAX = 32767,
    /* The header, which the colours follow. */
    SHEET_AT_VERSION = 4,
    SHEET_AT_SPRITE_COUNT = 6,
    SHEET_AT_COLOR_COUNT = 8,
    SHEET_HEADER_SIZE = 10,
    SHEET_COLOR_SIZE = 3,
    /* Then an entry for each sprite, and then all their code. */
    ENTRY_AT_WIDTH = 0,
    ENTRY_AT_HEIGHT = 2,
    ENTRY_AT_END = 4, /* the offset in the file at which its code ends, and the next begins */
    ENTRY_SIZE = 8
};

#endif
