#include "vga/vga.h"

#include <string.h>
#include <xxhash.h>
#ifdef UC_XXHASH_DISPATCH
#include <immintrin.h>
#include <xxh_x86dispatch.h> /* the same hash, with the widest vectors that the processor has */

/* libxxhash 0.8.1 returns with the upper halves of its vectors in use. Until they are cleared, an
 * Intel processor stalls on the SSE instructions of whatever runs next, which is the game. */
__attribute__((target("avx"))) static void clear_upper_halves(void)
{
    _mm256_zeroupper();
}
#endif

static size_t pixel_bytes(const uc_picture *picture)
{
    return (size_t)picture->width * (size_t)picture->height * sizeof picture->rgba[0];
}

/* Users pin these values in their tests, so the recipe can never change. */
uint64_t uc_picture_hash(const uc_picture *picture)
{
    uint64_t size = (uint64_t)picture->width << 16 | (uint64_t)picture->height;
    uint64_t hash = XXH3_64bits_withSeed(picture->rgba, pixel_bytes(picture), size);

#ifdef UC_XXHASH_DISPATCH
    if (__builtin_cpu_supports("avx"))
        clear_upper_halves();
#endif
    return hash;
}

void uc_picture_copy(uc_picture *to, const uc_picture *from)
{
    memcpy(to, from, offsetof(uc_picture, rgba) + pixel_bytes(from));
}
