/* The modes are those of the W3C's Compositing and Blending, and three more. */
#include "image/blend.h"

#include <math.h>
#include <stdlib.h>

enum {
    MULTIPLY = 1,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    DODGE,
    BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADD,
    SUBTRACT,
    DIVIDE
};

/* ---- A channel at a time ---- */

/* a * 255 / b, up to 255. */
static int over(int a, int b)
{
    return a == 0 ? 0 : a >= b ? 255 : (a * 255 + b / 2) / b;
}

static int soft_light(double below, double above)
{
    const double lit = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : sqrt(below);

    return (int)lround(
        255 * (below + (2 * above - 1) * (above <= 0.5 ? below * (1 - below) : lit - below)));
}

static int mix_channel(int mode, int below, int above)
{
    switch (mode) {
    case MULTIPLY: return uc_times(below, above);
    case SCREEN: return below + above - uc_times(below, above);
    case OVERLAY:
        return mix_channel(HARD_LIGHT, above,
                           below); // NOLINT(readability-suspicious-call-argument)
    case DARKEN: return below < above ? below : above;
    case LIGHTEN: return below > above ? below : above;
    case DODGE: return over(below, 255 - above);
    case BURN: return 255 - over(255 - below, above);
    case HARD_LIGHT:
        return above < 128 ? uc_times(below, 2 * above)
                           : mix_channel(SCREEN, below, 2 * above - 255);
    case SOFT_LIGHT: return soft_light(below / 255.0, above / 255.0);
    case DIFFERENCE: return abs(below - above);
    case EXCLUSION: return below + above - 2 * uc_times(below, above);
    case ADD: return below + above < 255 ? below + above : 255;
    case SUBTRACT: return below > above ? below - above : 0;
    default: return over(below, above);
    }
}

/* ---- All three at once, from 0 to 1 ---- */

static double least(const double c[3])
{
    return fmin(c[0], fmin(c[1], c[2]));
}

static double most(const double c[3])
{
    return fmax(c[0], fmax(c[1], c[2]));
}

static double lightness(const double c[3])
{
    return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2];
}

static void set_lightness(double c[3], double wanted)
{
    const double more = wanted - lightness(c);

    for (int i = 0; i < 3; i++)
        c[i] += more;

    const double middle = lightness(c), low = least(c), high = most(c);
    for (int i = 0; i < 3; i++) {
        if (low < 0)
            c[i] = middle + (c[i] - middle) * middle / (middle - low);
        if (high > 1)
            c[i] = middle + (c[i] - middle) * (1 - middle) / (high - middle);
    }
}

/* Where two channels are equal, Aseprite can give one of them two ranks and the other none. Artists
 * paint by what it shows, so these ranks are its own. */
static void set_saturation(double c[3], double wanted)
{
    const int lower = c[1] < c[2] ? 1 : 2, upper = c[1] > c[2] ? 1 : 2;
    const int low = c[0] < c[lower] ? 0 : lower, high = c[0] > c[upper] ? 0 : upper;
    const int middle = (c[0] > c[1]) == (c[1] > c[2]) ? 1
                       : c[0] > c[1]                  ? (c[0] > c[2] ? 2 : 0)
                                                      : (c[2] > c[0] ? 2 : 0);
    const bool grey = c[high] <= c[low];

    c[middle] = grey ? 0 : (c[middle] - c[low]) * wanted / (c[high] - c[low]);
    c[high] = grey ? 0 : wanted;
    c[low] = 0;
}

static uc_rgba mix_whole(int mode, uc_rgba below, uc_rgba above)
{
    double b[] = {below.r / 255.0, below.g / 255.0, below.b / 255.0};
    double a[] = {above.r / 255.0, above.g / 255.0, above.b / 255.0};
    double *hue = mode == HUE || mode == COLOR ? a : b, *other = hue == a ? b : a;
    const double light = lightness(mode == LUMINOSITY ? a : b);

    if (mode == HUE || mode == SATURATION)
        set_saturation(hue, most(other) - least(other));
    set_lightness(hue, light);
    return (uc_rgba){(uint8_t)(int)(255 * hue[0]), (uint8_t)(int)(255 * hue[1]),
                     (uint8_t)(int)(255 * hue[2]), above.a};
}

/* ---- Alpha ---- */

static uc_rgba cover(uc_rgba below, uc_rgba above, int opacity)
{
    const int share = uc_times(above.a, opacity),
              alpha = share + below.a - uc_times(below.a, share);

    if (below.a == 0)
        return (uc_rgba){above.r, above.g, above.b, (uint8_t)share};
    return (uc_rgba){(uint8_t)(below.r + (above.r - below.r) * share / alpha),
                     (uint8_t)(below.g + (above.g - below.g) * share / alpha),
                     (uint8_t)(below.b + (above.b - below.b) * share / alpha), (uint8_t)alpha};
}

static uc_rgba toward(uc_rgba from, uc_rgba to, int share)
{
    return (uc_rgba){(uint8_t)(from.r + uc_times(to.r - from.r, share)),
                     (uint8_t)(from.g + uc_times(to.g - from.g, share)),
                     (uint8_t)(from.b + uc_times(to.b - from.b, share)), from.a};
}

/* A mode counts only as far as there is something below to mix with. */
uc_rgba uc_blend_over(uc_rgba below, uc_rgba above, int opacity, int mode)
{
    const uc_rgba plain = cover(below, above, opacity);

    if (mode == UC_BLEND_NORMAL || below.a == 0)
        return plain;

    const uc_rgba mixed =
        cover(below,
              mode >= HUE && mode <= LUMINOSITY
                  ? mix_whole(mode, below, above)
                  : (uc_rgba){(uint8_t)mix_channel(mode, below.r, above.r),
                              (uint8_t)mix_channel(mode, below.g, above.g),
                              (uint8_t)mix_channel(mode, below.b, above.b), above.a},
              opacity);
    return toward(toward(plain, mixed, below.a), mixed,
                  uc_times(below.a, uc_times(above.a, opacity)));
}
