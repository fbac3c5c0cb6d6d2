/* pc/plot.h. Its short cuts leave the clock and the card as the long way would. */
#include "pc/plot.h"

#include "pc/host/host.h"

#include <assert.h>

static uc_vga *const card = &uc_host.card;

uint8_t *uc_plot_borrow(void)
{
    uc_host_spend(0);
    assert(card->direct != UC_VGA_INDIRECT &&
           "drawing needs a graphics mode, plain write mode 0, and mode 13h or a single plane");
    UC_NOTIFY_ROUTINE(borrow, ());
    return uc_vga_byte(card, card->direct, 0);
}

void uc_plot_release_wide(uint16_t first, uint16_t last, uc_stores made)
{
    if (made.bytes || made.words || made.dwords) {
        UC_NOTIFY_ROUTINE(
            access, (&(uc_access){UC_DIRECT, first, last, made.bytes, made.dwords, 0, made.words}));
    }
}

void uc_plot_release(uint16_t first, uint16_t last, uint32_t bytes, uint32_t dwords)
{
    uc_plot_release_wide(first, last, (uc_stores){bytes, 0, dwords});
}

size_t uc_plot_stride(void)
{
    return uc_vga_stride(card, card->direct);
}

bool uc_plot_is_counted(void)
{
    return uc_host.watched_closely;
}

uint8_t *uc_plot_linear(uint16_t first, uint16_t last)
{
    if (uc_host.watched_closely || card->direct != UC_VGA_LINEAR)
        return NULL;
    uc_plot_release(first, last, 1, 0);
    return uc_vga_byte(card, UC_VGA_LINEAR, 0);
}

uint8_t *uc_plot_sprite(uint16_t first, uint16_t last, unsigned x)
{
    const bool is_quiet = uc_host.now + 4 * UC_COST_PORT < uc_host.next_event;

    if (uc_host.watched_closely || card->planes_apart || !uc_vga_writes_planes_plainly(card) ||
        (!is_quiet && uc_vga_beam_is_near(card, first, last)))
        return NULL;
    if (is_quiet) {
        uc_host.now += 4 * UC_COST_PORT;
    } else {
        for (int out = 0; out < 4; out++)
            uc_host_spend(UC_COST_PORT);
    }
    card->direct = (int)((x + 3) % 4);
    card->sc_index = UC_SC_MAP_MASK;
    card->sc[UC_SC_MAP_MASK] = (uint8_t)(1 << card->direct);
    uc_plot_release(first, last, 1, 0);
    return uc_vga_byte(card, 0, 0);
}

/* What DOS does instead of a copy: one read, and a fill from the latches. */
static void copy_stripe(uint16_t to, uint16_t from, uint16_t width)
{
    const uint16_t last = (uint16_t)(to + width - 1);

    uc_host_spend(width * UC_COST_SPAN_BYTE);
    UC_NOTIFY_ROUTINE(access, (&(uc_access){UC_READ, from, from, 1, 0, 0, 0}));
    UC_NOTIFY_ROUTINE(access, (&(uc_access){UC_STRIPE, to, last, width, 0, 0, 0}));
    uc_vga_copy(card, to, from, width);
}

void uc_plot_copy_rows(unsigned to, int to_pitch, unsigned from, int from_pitch, int width,
                       int height, bool striped)
{
    const uint64_t cost = (uint64_t)(width * height) * UC_COST_SPAN_BYTE;
    const uint16_t first = (uint16_t)to, end = (uint16_t)(to + (unsigned)((height - 1) * to_pitch));

    if (!uc_host.watched_closely && uc_host.now + cost < uc_host.next_event) {
        uc_host.now += cost;
        uc_plot_release(first < end ? first : end,
                        (uint16_t)((first < end ? end : first) + width - 1), 1, 0);
        uc_vga_copy_rows(card,
                         (uc_vga_rows){first, to_pitch, (uint16_t)from, from_pitch, width, height});
        return;
    }
    for (; height > 0; height--, to += (unsigned)to_pitch, from += (unsigned)from_pitch)
        (striped ? copy_stripe : uc_vram_copy)((uint16_t)to, (uint16_t)from, (uint16_t)width);
}

void uc_plot_notice(const char *text)
{
    uc_host_notice("%s", text);
}
