#include <unchain/game.h>

#include <assert.h>

/* A counter, scrambled by MurmurHash3's finaliser: no seed is a bad one, and neighbouring seeds
 * give unrelated numbers. */
uint32_t uc_random_next(uc_random *random)
{
    uint32_t bits = random->state += UINT32_C(0x9E3779B9);

    bits = (bits ^ bits >> 16) * UINT32_C(0x85EBCA6B);
    bits = (bits ^ bits >> 13) * UINT32_C(0xC2B2AE35);
    return bits ^ bits >> 16;
}

int uc_random_between(uc_random *random, int low, int high)
{
    uint32_t span = (uint32_t)high - (uint32_t)low;

    assert(low <= high && span <= UINT16_MAX);
    return (int)(low + (int32_t)(uc_random_next(random) % (span + 1)));
}
