/* Seeded random numbers for tests and benchmarks: the same sequence on every machine. */
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include <stdint.h>

/* SplitMix64. Any value is a good seed. */
static inline uint32_t random_next(uint64_t *state)
{
    uint64_t z = *state += 0x9E3779B97F4A7C15u;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u;
    z = (z ^ z >> 27) * 0x94D049BB133111EBu;
    return (uint32_t)((z ^ z >> 31) >> 32);
}

/* From low to high, both included. */
static inline int32_t random_between(uint64_t *state, int32_t low, int32_t high)
{
    return (int32_t)(low + (int64_t)random_next(state) % ((int64_t)high - low + 1));
}

static inline uint8_t random_byte(uint64_t *state)
{
    return (uint8_t)random_next(state);
}

#endif
