/* uc_deal_keyed in plain C. */
#include "planar/page.h"
#include "planar/tuned.h"

uint32_t uc_deal_keyed(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t pitch,
                       size_t count, int rows, uint8_t key)
{
    size_t stride = uc_plot_stride();
    uint32_t stores = 0;

    for (; rows > 0; rows--, to += to_pitch, from += pitch) {
        for (size_t i = 0; i < count; i++) {
            if (from[i * PLANES] != key) {
                to[i * stride] = from[i * PLANES];
                stores++;
            }
        }
    }
    return stores;
}
