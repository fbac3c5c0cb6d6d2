/* An LZ4 block decoder, since DOS has no liblz4. */
#ifndef UNCHAIN_ATLAS_UNLZ4_H
#define UNCHAIN_ATLAS_UNLZ4_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Succeeds if all of the block makes exactly `count` bytes. Otherwise those hold rubbish, and
 * `fault` is the offset of the sequence at fault. It touches nothing outside the two buffers. */
bool uc_unlz4(uint8_t *to, size_t count, const uint8_t *block, size_t size, size_t *fault);

#endif
