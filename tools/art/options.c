#include "tools/art/options.h"

#include <string.h>

static int parse_number(const char *text, guint64 min, guint64 max)
{
    guint64 value;

    return g_ascii_string_to_unsigned(text, 10, min, max, &value, NULL) ? (int)value : -1;
}

static void parse_grid(const command *self, const char *text, uc_import *import)
{
    g_autofree char *square = strpbrk(text, "xX") ? NULL : g_strconcat(text, "x", text, NULL);
    const char *grid = square ? square : text;

    if (!uc_parse_grid(grid, strlen(grid), import))
        fail_usage(self,
                   "--grid takes a cell's size, such as 16x24 or 16x24+MARGIN+SPACING, not \"%s\"",
                   text);
}

static void parse_key(const command *self, const char *text, uc_import *import)
{
    int index = parse_number(text, 0, 255);
    guint64 color;

    if (*text == '#' && strlen(text) == 7 &&
        g_ascii_string_to_unsigned(text + 1, 16, 0, 0xFFFFFF, &color, NULL)) {
        import->key_color =
            (uc_rgba){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, 255};
        return;
    }
    if (index < 0)
        fail_usage(
            self,
            "--transparent takes an index from 0 to 255, or a colour such as #FF00FF, not \"%s\"",
            text);
    import->keyed = true;
    import->key = (uint8_t)index;
}

void parse_art_options(const command *self, const GOptionEntry *own, art_options *art, int *argc,
                       char ***argv)
{
    static char *palette; /* needed until the command ends */
    g_autofree char *grid = NULL;
    g_autofree char *key = NULL;
    gboolean nearest = FALSE, remap = FALSE;
    const GOptionEntry shared[] = {
        {"palette", 0, 0, G_OPTION_ARG_FILENAME, &palette,
         "Map true colour to this palette file, or an image's", "FILE"},
        {"nearest", 0, 0, G_OPTION_ARG_NONE, &nearest,
         "Take the nearest for a colour that the palette lacks", NULL},
        {"remap", 0, 0, G_OPTION_ARG_NONE, &remap,
         "Treat indexed art as true colour, giving up its indices", NULL},
        {"transparent", 0, 0, G_OPTION_ARG_STRING, &key,
         "The transparent index of art that has none, or a colour key", "INDEX|#RRGGBB"},
        {"grid", 0, 0, G_OPTION_ARG_STRING, &grid, "Cut sheets into frames of this size",
         "WxH[+MARGIN[+SPACING]]"},
    };
    g_autoptr(GArray) entries = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));

    for (; own->long_name; own++)
        g_array_append_vals(entries, own, 1);
    g_array_append_vals(entries, shared, G_N_ELEMENTS(shared));
    parse_options(self, &g_array_index(entries, GOptionEntry, 0), argc, argv);

    *art = (art_options){.palette_path = palette, .import = {.nearest = nearest, .remap = remap}};
    if (grid)
        parse_grid(self, grid, &art->import);
    if (key)
        parse_key(self, key, &art->import);
    if (nearest && !palette)
        fail_usage(self, "--nearest needs --palette");
}

uc_import art_import(art_options *art)
{
    uc_import import = art->import;
    uc_reason why;

    if (art->palette_path) {
        if (!uc_palette_load(&art->palette, art->palette_path, &why))
            fail("%s: %s", art->palette_path, why.text);
        import.palette = &art->palette;
    }
    return import;
}
