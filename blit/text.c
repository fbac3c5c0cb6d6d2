/* Text, a row of it at a time, and that a column of pixels at a time. */
#include "blit/layout.h"

/* The column that `bit` picks from `count` rows of a glyph. Returns the pixels that it set. */
static inline uint32_t draw_column(uint8_t *to, size_t pitch, const uint8_t *rows, int count,
                                   uint8_t bit, uint8_t color)
{
    uint32_t stores = 0;

#define ROW(n) (rows[n] & bit ? (void)(*to = color, stores++) : (void)0, to += pitch)
    /* Spelt out, a whole column takes a 386 half the instructions. */
    if (count == UC_FONT_HEIGHT)
        ROW(0), ROW(1), ROW(2), ROW(3), ROW(4), ROW(5), ROW(6), ROW(7);
    else
        for (int row = 0; row < count; row++)
            ROW(row);
#undef ROW
    return stores;
}

/* One pass over the text that begins at (x, y): every fourth column of `area`, from `first`. */
static void draw_pass(const uc_canvas *canvas, const uc_rect *area, int first, const char *text,
                      int x, int y, uint8_t color)
{
    plane p = begin_pass(canvas, first);
    uint8_t *to = p.bytes + index_in(&p, canvas, first, area->y);
    unsigned end = (unsigned)(area->x + area->width - x);
    int top = area->y - y, height = area->height;
    uint32_t stores = 0;

    for (unsigned column = (unsigned)(first - x); column < end; column += PLANES, to += p.step) {
        uint8_t character = (uint8_t)text[column / UC_FONT_WIDTH];

        if (character != ' ')
            stores += draw_column(to, p.pitch, uc_font[character] + top, height,
                                  (uint8_t)(0x80u >> column % UC_FONT_WIDTH), color);
    }
    end_pass(canvas, area, stores, 0);
}

static void draw_row(const uc_canvas *canvas, const char *text, size_t length, int x, int y,
                     uint8_t color)
{
    int reach = canvas->width - x; /* a row may be longer than an int can count */
    bool fits = reach > 0 && length <= (size_t)reach / UC_FONT_WIDTH;
    uc_rect area = {x, y, fits ? (int)length * UC_FONT_WIDTH : reach, UC_FONT_HEIGHT};

    if (crop(&area, &canvas->clip))
        for (int pass = 0; pass < lesser(PLANES, area.width); pass++)
            draw_pass(canvas, &area, area.x + pass, text, x, y, color);
}

void uc_draw_text(const uc_canvas *canvas, const char *text, int x, int y, uint8_t color)
{
    for (; *text && y < canvas->height; y += UC_FONT_HEIGHT) {
        const char *end = text;

        while (*end && *end != '\n' && !(*end == '\r' && end[1] == '\n'))
            end++;
        draw_row(canvas, text, (size_t)(end - text), x, y, color);
        text = end + (*end == '\r' ? 2 : *end == '\n');
    }
}
