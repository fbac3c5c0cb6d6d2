/* Image files, in and out. Host only. */
#ifndef UNCHAIN_IMAGE_H
#define UNCHAIN_IMAGE_H

#include <stdbool.h>
#include <stdint.h>

/* Saves rows of R, G, B, A bytes as a PNG. Returns false with errno set. */
bool uc_png_save_rgba(const char *path, const void *pixels, int width, int height);

#endif
