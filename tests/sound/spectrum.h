/* Comparing sounds as an ear would, which takes no notice of phase. */
#ifndef TESTS_SOUND_SPECTRUM_H
#define TESTS_SOUND_SPECTRUM_H

#include <stdbool.h>
#include <stddef.h>

/* How far the difference between their spectra lies below the second, in dB. With `fit`, the first
 * is made as loud as the second. */
double likeness(const float *one, const float *other, size_t count, bool fit);

/* Of a steady tone, by how often it rises through its mean. */
double hertz_of(const float *samples, size_t count, double rate);

#endif
