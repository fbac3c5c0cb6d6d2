/* Art for tests, written as text: rows with slashes between them, such as "AB./.CD". A character
 * is its own index, and a dot is the transparent one. */
#ifndef TESTS_IMAGE_PICTURES_H
#define TESTS_IMAGE_PICTURES_H

#include "image/image.h"
#include "tests/support/support.h"

#define SHARED_DATA SOURCE_DIR "/../shared/data"

/* The colour of an index: a different one for each, but for '#', which is black. */
uc_rgba ink(int index);

uc_image picture(const char *rows);

/* Each makes the folders on the way. The first frees the image. */
void save_image(const char *path, uc_image *image);
void save_indexed(const char *path, const char *rows);
void save_true_color(const char *path, const char *rows);

typedef struct gif_frame {
    const char *rows;
    int left, top, disposal, delay;
    bool inverted; /* it has a colour table of its own */
} gif_frame;

/* Up to a frame with no rows. */
void save_gif(const char *path, int width, int height, const gif_frame *frames);

uc_image load_image(const char *path);

/* Indices as text, valid until the next call. */
const char *rows_of(const uint8_t *pixels, int width, int height, int pitch);
const char *frame_rows(const uc_image *image, int frame);

void assert_color(uc_rgba color, uc_rgba expected);

/* A few bytes changed, and now and then cut short, in a block of exactly its size. */
GBytes *damaged(const void *data, size_t size, uint64_t *random);

#endif
