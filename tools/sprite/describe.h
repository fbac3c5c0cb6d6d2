/* Sprite files, for `unchain inspect`. */
#ifndef UNCHAIN_TOOLS_SPRITE_DESCRIBE_H
#define UNCHAIN_TOOLS_SPRITE_DESCRIBE_H

#include <stdbool.h>
#include <stddef.h>

/* Whether the bytes begin as a sprite file does. */
bool sheet_recognize(const void *data, size_t size);

/* Disassembles the file on stdout and, unless `png` is NULL, draws it there. Fails on bad data. */
void sheet_describe(const char *path, const void *data, size_t size, const char *png);

#endif
