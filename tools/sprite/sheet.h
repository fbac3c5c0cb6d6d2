/* Imported images as compiled sprites. The images are indexed, and share one palette. */
#ifndef UNCHAIN_TOOLS_SPRITE_SHEET_H
#define UNCHAIN_TOOLS_SPRITE_SHEET_H

#include <glib.h>
#include <unchain/planar.h>

#include "image/image.h"

/* The bytes of a sprite file: every frame of every image, in order. */
GString *sheet_as_file(const uc_image *images, int count);

/* The same as the C header `output`. Fails if two of its names would be the same. */
GString *sheet_as_source(const uc_image *images, char *const *paths, int count, const char *output);

#endif
