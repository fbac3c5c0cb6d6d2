/* Writing sound: stereo WAV files of 16 bits. */
#ifndef UNCHAIN_IMAGE_WAV_H
#define UNCHAIN_IMAGE_WAV_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Saves what is left to read of `samples`, which are little-endian, as output.h does. Past 4 GB it
 * fails with EFBIG. */
bool uc_wav_save(const char *path, FILE *samples, uint32_t rate);

#endif
