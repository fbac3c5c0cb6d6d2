/* Proportional text, whose glyphs are sprites. */
#include "atlas/art.h"

#include <string.h>

#include "blit/layout.h"

/* An empty frame is kept as one clear pixel, whose code is only the ends of the four streams. */
static bool is_blank(const uc_sprite *glyph)
{
    return glyph->size <= 4;
}

uc_typeface uc_art_typeface(uc_art *art, const char *name, char first)
{
    uc_sequence sheet = uc_art_sequence(art, name);
    uc_typeface face = {sheet.frames,          (uint8_t)first, sheet.count, 1,
                        (sheet.width + 1) / 2, sheet.height};

    return face;
}

/* NULL for a blank. */
static const uc_sprite *glyph_of(const uc_typeface *face, uint8_t character)
{
    int number = character - face->first;

    if (number >= 0 && number < face->count && !is_blank(&face->glyphs[number]))
        return &face->glyphs[number];
    return character >= 'a' && character <= 'z' ? glyph_of(face, (uint8_t)(character - 'a' + 'A'))
                                                : NULL;
}

/* Draws a line from (x, y) unless the canvas is NULL. Returns its width, up to UC_COORD_MAX. */
static int set_line(const uc_canvas *canvas, const uc_typeface *face, const char *text, int x,
                    int y)
{
    int width = 0;

    for (; *text && *text != '\n' && width < UC_COORD_MAX; text++) {
        const uc_sprite *glyph = glyph_of(face, (uint8_t)*text);

        if (glyph && canvas && x + width < canvas->width)
            uc_draw_sprite(canvas, glyph, x + width - glyph->left, y);
        if (*text != '\r')
            width += (glyph ? glyph->width : face->space) + face->spacing;
    }
    return width ? lesser(width - face->spacing, UC_COORD_MAX) : 0;
}

uc_rect uc_draw_string(const uc_canvas *canvas, const uc_typeface *face, const char *text, int x,
                       int y, uc_align align)
{
    uc_rect box = {x, y, 0, 0};

    for (; *text && box.height < UC_COORD_MAX; box.height += face->line_height) {
        int width = set_line(NULL, face, text, 0, 0), left = x - width * (int)align / 2;

        if (canvas && y + box.height < canvas->height)
            set_line(canvas, face, text, left, y + box.height);
        box.x = lesser(box.x, left);
        box.width = greater(box.width, width);
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return box;
}

uc_rect uc_measure_string(const uc_typeface *face, const char *text, int x, int y, uc_align align)
{
    return uc_draw_string(NULL, face, text, x, y, align);
}
