/* A rectangle goes as upright strips, so the one loop has a count that is known. A strip's row
 * takes one load, blend and store, with no branch on what is transparent. */
#include "planar/host/blend.h"

#include <string.h>

#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 4")

/* A mask that keeps all lanes after the first n begins at BLEND_SLACK - n. */
#define EIGHT 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF
static const uint8_t keeps[2 * BLEND_SLACK] = {[BLEND_SLACK] = EIGHT, EIGHT, EIGHT, EIGHT};

#define DEFINE_STRIP(name, lanes)                                                                  \
    INLINE void name(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t from_pitch,         \
                     int width, int height, uint8_t key)                                           \
    {                                                                                              \
        typedef uint8_t row __attribute__((vector_size(lanes)));                                   \
        row ground, pixels, keep;                                                                  \
                                                                                                   \
        memcpy(&keep, keeps + (width < (lanes) ? BLEND_SLACK - width : 0), lanes);                 \
        UNROLL for (; height > 0; height--, from += from_pitch, to += to_pitch)                    \
        {                                                                                          \
            memcpy(&ground, to, lanes);                                                            \
            memcpy(&pixels, from, lanes);                                                          \
            ground = pixels ^ ((ground ^ pixels) & ((row)(pixels == key) | keep));                 \
            memcpy(to, &ground, lanes);                                                            \
        }                                                                                          \
    }
DEFINE_STRIP(strip_16, 16)

void uc_blend_narrow(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t from_pitch,
                     int width, int height, uint8_t key)
{
    for (; width > 0; width -= 16, to += 16, from += 16)
        strip_16(to, to_pitch, from, from_pitch, width, height, key);
}

#ifdef __x86_64__
#define AVX2 __attribute__((target("avx2")))

AVX2 DEFINE_STRIP(strip_32, 32)

    AVX2 static void blend_wide(uint8_t *to, size_t to_pitch, const uint8_t *from,
                                size_t from_pitch, int width, int height, uint8_t key)
{
    for (; width > 16; width -= 32, to += 32, from += 32)
        strip_32(to, to_pitch, from, from_pitch, width, height, key);
    if (width > 0)
        strip_16(to, to_pitch, from, from_pitch, width, height, key);
}
#endif

void uc_blend(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t from_pitch, int width,
              int height, uint8_t key)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        blend_wide(to, to_pitch, from, from_pitch, width, height, key);
        return;
    }
#endif
    uc_blend_narrow(to, to_pitch, from, from_pitch, width, height, key);
}
