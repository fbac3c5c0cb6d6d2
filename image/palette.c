/* Palette files. */
#include "image/decode.h"
#include "image/share.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { RAW_SIZE = 768, DAC_MAX = 63, DOS_END_OF_FILE = 0x1A };

typedef struct text {
    const uint8_t *next, *end;
} text;

typedef struct lines {
    text rest, line;
    int number;
} lines;

static void skip_blanks(text *from)
{
    while (from->next < from->end && (*from->next <= ' ' || *from->next == ','))
        from->next++;
}

/* Takes a word, given in lower case, if it comes next in any case. */
static bool take_word(text *from, const char *word)
{
    const uint8_t *at = from->next;

    for (; *word; word++, at++)
        if (at == from->end || tolower(*at) != (uint8_t)*word)
            return false;
    from->next = at;
    return true;
}

/* Returns -1 unless a whole number up to `max` comes next. */
static int take_number(text *from, int max)
{
    int value = -1;

    skip_blanks(from);
    while (from->next < from->end && isdigit(*from->next) && value <= max)
        value = (value < 0 ? 0 : value * 10) + *from->next++ - '0';
    return value > max || take_word(from, ".") ? -1 : value;
}

/* Steps to the next line that is neither blank nor a comment. */
static bool next_line(lines *file)
{
    text *rest = &file->rest, *line = &file->line;

    while (rest->next < rest->end && *rest->next != DOS_END_OF_FILE) {
        line->next = rest->next;
        while (rest->next < rest->end && *rest->next != '\n' && *rest->next != '\r')
            rest->next++;
        line->end = rest->next;
        take_word(rest, "\r");
        take_word(rest, "\n");
        file->number++;
        skip_blanks(line);
        if (line->next < line->end && *line->next != '#')
            return true;
    }
    return false;
}

static lines first_line(const uint8_t *data, size_t size)
{
    lines file = {{data, data + size}, {data, data}, 0};

    take_word(&file.rest, "\xEF\xBB\xBF");
    next_line(&file);
    return file;
}

/* What follows the three numbers is a name, or an alpha that the DAC has no use for. */
static bool add_color(uc_palette *palette, lines *file, uc_reason *why)
{
    int r = take_number(&file->line, 255), g = take_number(&file->line, 255);
    int b = take_number(&file->line, 255);

    if (r < 0 || g < 0 || b < 0)
        return uc_refuse(why, "line %d: expected red, green and blue, each 0 to 255", file->number);
    if (palette->count == 256)
        return uc_refuse(why, "line %d: more than 256 colours; remove some", file->number);
    palette->colors[palette->count++] = (uc_rgba){(uint8_t)r, (uint8_t)g, (uint8_t)b, 255};
    return true;
}

static bool read_jasc(uc_palette *palette, lines *file, uc_reason *why)
{
    if (!next_line(file) || take_number(&file->line, 9999) != 100)
        return uc_refuse(why, "line %d: expected the version, 0100", file->number);

    int count = next_line(file) ? take_number(&file->line, 256) : -1;

    if (count < 1)
        return uc_refuse(why, "line %d: expected the number of colours, 1 to 256", file->number);
    while (next_line(file))
        if (!add_color(palette, file, why))
            return false;
    return palette->count == count ||
           uc_refuse(why, "it promises %d colours and has %d; correct the count", count,
                     palette->count);
}

static bool read_gimp(uc_palette *palette, lines *file, uc_reason *why)
{
    while (next_line(file)) {
        bool heading = take_word(&file->line, "name:") || take_word(&file->line, "columns:") ||
                       take_word(&file->line, "channels:");

        if (!heading && !add_color(palette, file, why))
            return false;
    }
    return palette->count || uc_refuse(why, "it has no colours; add some");
}

static uint8_t widen(uint8_t value, bool six_bit)
{
    return (uint8_t)(six_bit ? value << 2 | value >> 4 : value);
}

/* DOS programs dumped the DAC as it was. At eight bits such a palette would be all but black. */
static void read_raw(uc_palette *palette, const uint8_t *rgb)
{
    bool six_bit = true;

    for (int i = 0; i < RAW_SIZE; i++)
        six_bit &= rgb[i] <= DAC_MAX;
    for (palette->six_bit = six_bit; palette->count < 256; rgb += 3)
        palette->colors[palette->count++] =
            (uc_rgba){widen(rgb[0], six_bit), widen(rgb[1], six_bit), widen(rgb[2], six_bit), 255};
}

static bool read_from_image(uc_palette *palette, const void *data, size_t size, uc_reason *why)
{
    uc_image image;

    if (!uc_image_decode(&image, data, size, why))
        return false;

    bool indexed = image.depth == 1 || uc_image_make_indexed(&image, why);

    if (indexed) {
        *palette = image.palette;
        if (image.transparent != UC_NO_INDEX)
            palette->colors[image.transparent].a = 0;
    }
    uc_image_free(&image);
    return indexed;
}

static bool is_jasc(lines file)
{
    return take_word(&file.line, "jasc-pal");
}

static bool is_gimp(lines file)
{
    return take_word(&file.line, "gimp palette");
}

const char *uc_palette_format(const void *data, size_t size)
{
    lines file = first_line(data, size);

    return is_jasc(file) ? "JASC" : is_gimp(file) ? "GIMP" : size == RAW_SIZE ? "raw" : NULL;
}

bool uc_palette_decode(uc_palette *palette, const void *data, size_t size, uc_reason *why)
{
    lines file = first_line(data, size);
    const char *image = uc_image_format(data, size);

    *palette = (uc_palette){0};
    if (is_jasc(file))
        return read_jasc(palette, &file, why);
    if (is_gimp(file))
        return read_gimp(palette, &file, why);
    if (image && read_from_image(palette, data, size, why))
        return true;
    if (image && (size != RAW_SIZE || strcmp(image, "PCX") != 0)) /* a dark colour can spell PCX */
        return false;
    if (size != RAW_SIZE)
        return uc_refuse(why, "not a JASC or GIMP palette in UTF-8, a raw one of 768 bytes, or an "
                              "image; export it as one");
    read_raw(palette, data);
    return true;
}

bool uc_palette_load(uc_palette *palette, const char *path, uc_reason *why)
{
    size_t size = 0;
    uint8_t *data = uc_read_file(path, &size, why);
    bool loaded = data && uc_palette_decode(palette, data, size, why);

    free(data);
    return loaded;
}
