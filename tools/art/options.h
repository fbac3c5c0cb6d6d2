/* The options that `sprite` and `pack` share: --palette, --nearest, --remap, --transparent, --grid.
 *
 *     art_options art;
 *     const GOptionEntry own[] = {..., {0}};
 *
 *     parse_art_options(&sprite_command, own, &art, &argc, &argv);
 *     uc_import import = art_import(&art);
 *     if (!uc_image_import(&image, path, &import, &why))
 *         fail("%s: %s", path, why.text);
 */
#ifndef UNCHAIN_TOOLS_ART_OPTIONS_H
#define UNCHAIN_TOOLS_ART_OPTIONS_H

#include "image/image.h"
#include "tools/tool.h"

typedef struct art_options {
    const char *palette_path; /* or NULL */
    uc_palette palette;       /* once art_import has read it */
    uc_import import;         /* all but the palette */
} art_options;

/* parse_options, for a command's own options and the shared ones. */
void parse_art_options(const command *self, const GOptionEntry *own, art_options *art, int *argc,
                       char ***argv);

/* Reads the palette, or fails. The result points into `art`. */
uc_import art_import(art_options *art);

#endif
