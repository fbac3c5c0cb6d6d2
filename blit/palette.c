/* The DAC. It moves to the next entry by itself after every third byte. */
#include <assert.h>
#include <unchain/blit.h>

static void seek(uint16_t port, int first, int count)
{
    assert(first >= 0 && count >= 0 && first + count <= 256 && "the palette has 256 entries");
    (void)count;
    uc_out(port, (uint8_t)first);
}

static void write_colors(const uc_color *colors, int count)
{
    for (; count > 0; count--, colors++) {
        uc_out(UC_DAC_DATA, colors->r);
        uc_out(UC_DAC_DATA, colors->g);
        uc_out(UC_DAC_DATA, colors->b);
    }
}

void uc_palette_set(const uc_color *colors, int first, int count)
{
    seek(UC_DAC_WRITE_INDEX, first, count);
    write_colors(colors, count);
}

void uc_palette_get(uc_color *colors, int first, int count)
{
    seek(UC_DAC_READ_INDEX, first, count);
    for (; count > 0; count--, colors++) {
        colors->r = uc_in(UC_DAC_DATA);
        colors->g = uc_in(UC_DAC_DATA);
        colors->b = uc_in(UC_DAC_DATA);
    }
}

static uint8_t mix(unsigned from, unsigned to, unsigned amount)
{
    return (uint8_t)((from * (UC_FADE_FULL - amount) + to * amount + UC_FADE_FULL / 2) /
                     UC_FADE_FULL);
}

void uc_palette_fade(const uc_color *colors, int first, int count, uc_color target, int amount)
{
    unsigned part = amount < 0 ? 0 : amount > UC_FADE_FULL ? UC_FADE_FULL : (unsigned)amount;

    seek(UC_DAC_WRITE_INDEX, first, count);
    for (; count > 0; count--, colors++) {
        uc_out(UC_DAC_DATA, mix(colors->r, target.r, part));
        uc_out(UC_DAC_DATA, mix(colors->g, target.g, part));
        uc_out(UC_DAC_DATA, mix(colors->b, target.b, part));
    }
}

void uc_palette_cycle(const uc_color *colors, int first, int count, int shift)
{
    seek(UC_DAC_WRITE_INDEX, first, count);
    if (count == 0)
        return;

    int wrapped = (shift % count + count) % count; /* these come round from the top */
    write_colors(colors + count - wrapped, wrapped);
    write_colors(colors, count - wrapped);
}
