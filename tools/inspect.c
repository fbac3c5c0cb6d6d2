/* unchain inspect: tells what kind of file it has been given, and has it described. */
#include "image/decode.h"
#include "tools/art/describe.h"
#include "tools/art/options.h"
#include "tools/sound/file.h"
#include "tools/sprite/describe.h"

#include <stdlib.h>
#include <string.h>

typedef void (*describer)(const subject *file);

/* Of the start of the file, as bytes and in any case. */
static bool has_line(const subject *file, const char *pattern)
{
    enum { ENOUGH = 1 << 16 };
    g_autofree char *start = g_strndup((const char *)file->data, MIN(file->size, ENOUGH));
    g_autofree char *line = g_strconcat("^(\xEF\xBB\xBF)?[ \t]*", pattern, NULL);

    return g_regex_match_simple(line, start, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_MULTILINE, 0);
}

static void describe_sheet(const subject *file)
{
    sheet_describe(file->path, file->data, file->size, file->png);
}

static describer text_kind(const subject *file)
{
    const char *palette = uc_palette_format(file->path, file->data, file->size);

    if (palette && strcmp(palette, "raw") != 0)
        return describe_palette;
    if (uc_has_ending(file->path, "atlas") || has_line(file, "(bounds|xy)[ \t]*:"))
        return describe_atlas;
    if (uc_has_ending(file->path, "keys") ||
        has_line(file, "[0-9]+\\s+(down|up|press|mouse|move|joystick)\\b"))
        return describe_keys;
    return has_line(file, "[0-9]+ [0-9a-f]{16}\\b") ? describe_hashes : NULL;
}

/* A width-height-pixels file and a raw palette are known only by their sizes, so they come after
 * all else, but for PCX: its magic is weak enough for either to begin with it by chance. */
static describer kind_of(const subject *file)
{
    const char *image = uc_image_format(file->data, file->size);
    describer found = NULL;

    if (is_page(file->data, file->size))
        return describe_page;
    if (sheet_recognize(file->data, file->size))
        return describe_sheet;
    if (image && (strcmp(image, "PCX") != 0 || uc_has_ending(file->path, "pcx")))
        return describe_image;
    if (is_map(file))
        return describe_map;
    if (uc_has_ending(file->path, "tga json"))
        return describe_image;
    if ((found = text_kind(file)))
        return found;
    if (file->size > 2 && file->size == 2 + (size_t)file->data[0] * file->data[1])
        return describe_bitmap;
    if (uc_palette_format(file->path, file->data, file->size))
        return describe_palette;
    return image ? describe_image : NULL;
}

static int inspect(int argc, char **argv)
{
    static char *png, *palette;
    const GOptionEntry entries[] = {
        {"png", 0, 0, G_OPTION_ARG_FILENAME, &png, "Also draw it, at its own size", "OUT"},
        {"palette", 0, 0, G_OPTION_ARG_FILENAME, &palette,
         "Draw a width-height-pixels file in these colours, not the VGA's", "FILE"},
        {0},
    };
    uc_reason why;

    parse_options(&inspect_command, entries, &argc, &argv);
    if (argc != 2)
        fail_usage(&inspect_command, "name one file");

    note_input(argv[1]);
    note_input(palette);
    claim_output(&inspect_command, "--png", png);
    if (uc_sound_is_named(argv[1])) {
        if (png || palette)
            fail_usage(&inspect_command, "a sound has no picture; leave out --png and --palette");
        describe_sound(argv[1]);
        return EXIT_DONE;
    }

    subject file = {.path = argv[1], .png = png, .palette = palette};
    uint8_t *data = uc_read_file(file.path, &file.size, &why);

    if (!data)
        fail("%s: %s", file.path, why.text);
    data[file.size] = '\0';
    file.data = data;

    describer describe = kind_of(&file);

    if (!file.size && !describe)
        fail("%s: the file is empty; save it again", file.path);
    if (!describe)
        fail("%s: not an image, palette, bitmap, map, sprite file, atlas, page, sound, keys or "
             "hashes file; it may be cut short",
             file.path);
    describe(&file);
    free(data);
    return EXIT_DONE;
}

const command inspect_command = {"inspect", "FILE", "Describe a file, and draw it",
                                 "unchain inspect data/game.atlas --png pages.png", inspect};
