#include "tests/sound/spectrum.h"

#include <complex.h>
#include <glib.h>
#include <math.h>

enum { WINDOW = 1024, FIRST_BIN = 2 };

static void transform(double complex *to, const double *from, size_t count, size_t stride)
{
    if (count == 1) {
        *to = *from;
        return;
    }
    transform(to, from, count / 2, 2 * stride);
    transform(to + count / 2, from + stride, count / 2, 2 * stride);
    for (size_t i = 0; i < count / 2; i++) {
        const double complex even = to[i], odd = cexp(-2 * I * G_PI * (double)i / (double)count) *
                                                 to[i + count / 2];

        to[i] = even + odd;
        to[i + count / 2] = even - odd;
    }
}

static void spectrum_at(double complex *bins, const float *samples)
{
    double windowed[WINDOW];

    for (int i = 0; i < WINDOW; i++)
        windowed[i] = samples[i] * (1 - cos(2 * G_PI * i / (double)WINDOW));
    transform(bins, windowed, WINDOW, 1);
}

double likeness(const float *one, const float *other, size_t count, bool fit)
{
    double aa = 1e-9, ab = 0, bb = 1e-9;

    for (size_t at = 0; at + WINDOW <= count; at += WINDOW) {
        double complex a[WINDOW], b[WINDOW];

        spectrum_at(a, one + at);
        spectrum_at(b, other + at);
        for (int i = FIRST_BIN; i < WINDOW / 2; i++) {
            aa += cabs(a[i]) * cabs(a[i]);
            ab += cabs(a[i]) * cabs(b[i]);
            bb += cabs(b[i]) * cabs(b[i]);
        }
    }

    const double gain = fit ? sqrt(bb / aa) : 1;
    return 10 * log10(bb / MAX(gain * gain * aa - 2 * gain * ab + bb, bb * 1e-9));
}

double hertz_of(const float *samples, size_t count, double rate)
{
    size_t first = 0, last = 0, rises = 0;
    double mean = 0;

    for (size_t i = 0; i < count; i++)
        mean += samples[i] / (double)count;
    for (size_t i = 1; i < count; i++)
        if (samples[i - 1] < mean && samples[i] >= mean)
            first = rises++ ? first : i, last = i;
    return rises > 1 ? (double)(rises - 1) * rate / (double)(last - first) : 0;
}
