/* What the loaders of files share: little-endian numbers, and how to say no. */
#ifndef UNCHAIN_BLIT_LOADER_H
#define UNCHAIN_BLIT_LOADER_H

#include <unchain/blit.h>

static inline uint16_t read16(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | (unsigned)bytes[1] << 8);
}

static inline uint32_t read32(const uint8_t *bytes)
{
    return read16(bytes) | (uint32_t)read16(bytes + 2) << 16;
}

static inline bool refuse(uc_error *error, const char *cause, size_t offset)
{
    if (error) {
        error->cause = cause;
        error->offset = (uint32_t)offset;
    }
    return false;
}

#endif
