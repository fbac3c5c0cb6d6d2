/* Drawing through a colour key, a vector at a time. */
#ifndef UNCHAIN_PLANAR_HOST_BLEND_H
#define UNCHAIN_PLANAR_HOST_BLEND_H

#include <stddef.h>
#include <stdint.h>

enum { BLEND_SLACK = 32 }; /* it reads this far past a row of either, and rewrites that unchanged */

void uc_blend(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t from_pitch, int width,
              int height, uint8_t key);

/* The same with SSE2 or NEON, which it is where there is no AVX2. */
void uc_blend_narrow(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t from_pitch,
                     int width, int height, uint8_t key);

#endif
