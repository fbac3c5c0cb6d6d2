/* uc_latch_rows on the host: the card takes the whole rectangle, unless someone could tell. */
#include "pc/host/host.h"
#include "planar/tuned.h"

void uc_latch_rows(unsigned to, int to_pitch, unsigned from, int from_pitch, int width, int height)
{
    uint64_t cost = (uint64_t)(width * height) * UC_COST_SPAN_BYTE;

    if (!uc_host.observers && uc_host.now + cost < uc_host.next_event) {
        uc_host_spend(cost);
        uc_vga_copy_rows(&uc_host.card, (uc_vga_rows){(uint16_t)to, to_pitch, (uint16_t)from,
                                                      from_pitch, width, height});
        return;
    }
    for (; height > 0; height--, to += (unsigned)to_pitch, from += (unsigned)from_pitch)
        uc_vram_copy((uint16_t)to, (uint16_t)from, (uint16_t)width);
}
