/* The way between the processor and the planes: chain-4, latches, read and write modes. */
#include "vga/parts.h"

#include <assert.h>
#include <string.h>

enum { COPY, AND, OR, XOR };

static int write_mode(const uc_vga *card)
{
    return card->gc[UC_GC_MODE] & 3;
}

static bool enabled(const uc_vga *card, int plane)
{
    return card->sc[UC_SC_MAP_MASK] >> plane & 1;
}

/* Text modes move the window to B000 or B800. */
static bool mapped(const uc_vga *card)
{
    return !(card->gc[UC_GC_MISC] & 0x08);
}

/* Bit `plane` of `bits`, as eight equal bits. */
static uint8_t spread(uint8_t bits, int plane)
{
    return bits >> plane & 1 ? 0xFF : 0x00;
}

void uc_vga_reroute(uc_vga *card)
{
    static const int only_plane[16] = {-1, 0, 1, -1, 2, -1, -1, -1, 3, -1, -1, -1, -1, -1, -1, -1};
    const uint8_t *gc = card->gc;
    int mask = card->sc[UC_SC_MAP_MASK] & 0x0F;
    bool unchanged = write_mode(card) == 0 && !(gc[UC_GC_ENABLE_SET_RESET] & 0x0F) &&
                     !(gc[UC_GC_DATA_ROTATE] & 0x1F) && gc[UC_GC_BIT_MASK] == 0xFF;

    card->plain = unchanged && mapped(card);
    if (!card->plain)
        card->direct = UC_VGA_INDIRECT;
    else if (uc_vga_chained(card))
        card->direct = mask == 0x0F ? UC_VGA_LINEAR : UC_VGA_INDIRECT;
    else
        card->direct = only_plane[mask];
}

/* Chain-4 sends address A to plane A & 3 at A & ~3, leaving three bytes in four unused. While it
 * is on, the bytes that it does use live in the linear buffer instead. */
void uc_vga_rechain(uc_vga *card)
{
    uint8_t *linear = uc_vga_byte(card, UC_VGA_LINEAR, 0);
    bool chained = uc_vga_chained(card);

    for (size_t address = 0; address < UC_VGA_PLANE_SIZE; address++) {
        uint8_t *in_plane = uc_vga_byte(card, address & 3, address & ~(size_t)3);

        *(chained ? linear + address : in_plane) = chained ? *in_plane : linear[address];
    }
}

void uc_vga_part_planes(uc_vga *card)
{
    uint8_t planes[4][UC_VGA_PLANE_SIZE];

    for (int plane = 0; plane < 4; plane++)
        for (size_t address = 0; address < UC_VGA_PLANE_SIZE; address++)
            planes[plane][address] = *uc_vga_byte(card, plane, address);
    card->planes_apart = true;
    for (int plane = 0; plane < 4; plane++)
        memcpy(uc_vga_byte(card, plane, 0), planes[plane], UC_VGA_PLANE_SIZE);
}

uint8_t uc_vga_read(uc_vga *card, uint16_t offset)
{
    bool chained = uc_vga_chained(card);
    uint8_t differs = 0;

    if (!mapped(card))
        return 0xFF;
    for (int plane = 0; plane < 4; plane++)
        card->latch[plane] = uc_vga_peek(card, plane, chained ? offset & 0xFFFC : offset);
    if (!(card->gc[UC_GC_MODE] & 0x08))
        return card->latch[(chained ? offset : card->gc[UC_GC_READ_MAP]) & 3];
    for (int plane = 0; plane < 4; plane++)
        differs |= (card->latch[plane] ^ spread(card->gc[UC_GC_COLOR_COMPARE], plane)) &
                   spread(card->gc[UC_GC_COLOR_DONT_CARE], plane);
    return (uint8_t)~differs;
}

/* What a plane receives when the processor writes `value`. */
static uint8_t pipeline(const uc_vga *card, int plane, uint8_t value)
{
    const uint8_t *gc = card->gc;
    int rotation = gc[UC_GC_DATA_ROTATE] & 7;
    uint8_t data = (uint8_t)(value >> rotation | value << (8 - rotation));
    uint8_t mask = gc[UC_GC_BIT_MASK], latch = card->latch[plane];

    switch (write_mode(card)) {
    case 0:
        if (spread(gc[UC_GC_ENABLE_SET_RESET], plane))
            data = spread(gc[UC_GC_SET_RESET], plane);
        break;
    case 1: return latch;
    case 2: data = spread(value, plane); break;
    case 3:
        mask &= data;
        data = spread(gc[UC_GC_SET_RESET], plane);
        break;
    }
    switch (gc[UC_GC_DATA_ROTATE] >> 3 & 3) {
    case AND: data &= latch; break;
    case OR: data |= latch; break;
    case XOR: data ^= latch; break;
    }
    return (uint8_t)((data & mask) | (latch & ~mask));
}

void uc_vga_write(uc_vga *card, uint16_t offset, uint8_t value)
{
    if (!mapped(card))
        return;
    if (uc_vga_chained(card)) {
        if (enabled(card, offset & 3))
            *uc_vga_byte(card, UC_VGA_LINEAR, offset) = pipeline(card, offset & 3, value);
        return;
    }
    for (int plane = 0; plane < 4; plane++)
        if (enabled(card, plane))
            *uc_vga_byte(card, plane, offset) = pipeline(card, plane, value);
}

static bool in_window(uint16_t offset, size_t count)
{
    return offset + count <= UC_VGA_PLANE_SIZE;
}

static bool all_enabled(const uc_vga *card)
{
    return (card->sc[UC_SC_MAP_MASK] & 0x0F) == 0x0F;
}

static void fill_buffer(uc_vga *card, int buffer, uint16_t offset, uint8_t value, size_t count)
{
    uint8_t *to = uc_vga_byte(card, buffer, offset);

    if (uc_vga_stride(card, buffer) == 1)
        memset(to, value, count);
    else
        for (size_t i = 0; i < count; i++)
            to[4 * i] = value;
}

static void fill_planes(uc_vga *card, uint16_t offset, uint8_t value, size_t count)
{
    uint8_t four[4];

    for (int plane = 0; plane < 4; plane++)
        four[plane] = pipeline(card, plane, value);
    if (!card->planes_apart && all_enabled(card) && memcmp(four, four + 1, 3) == 0)
        memset(uc_vga_byte(card, 0, offset), four[0], 4 * count);
    else
        for (int plane = 0; plane < 4; plane++)
            if (enabled(card, plane))
                fill_buffer(card, plane, offset, four[plane], count);
}

void uc_vga_fill(uc_vga *card, uint16_t offset, uint8_t value, size_t count)
{
    assert(in_window(offset, count));
    if (card->direct != UC_VGA_INDIRECT)
        fill_buffer(card, card->direct, offset, value, count);
    else if (mapped(card) && !uc_vga_chained(card))
        fill_planes(card, offset, value, count);
    else
        while (count--)
            uc_vga_write(card, offset++, value);
}

void uc_vga_put(uc_vga *card, uint16_t offset, const uint8_t *bytes, size_t count)
{
    assert(in_window(offset, count));
    if (card->direct == UC_VGA_INDIRECT) {
        while (count--)
            uc_vga_write(card, offset++, *bytes++);
    } else if (uc_vga_stride(card, card->direct) == 1) {
        memcpy(uc_vga_byte(card, card->direct, offset), bytes, count);
    } else {
        for (uint8_t *to = uc_vga_byte(card, card->direct, offset); count--; to += 4)
            *to = *bytes++;
    }
}

/* Whether a read and then a write just move a byte within each plane. */
static bool copies_latches(const uc_vga *card)
{
    return (write_mode(card) == 1 || card->gc[UC_GC_BIT_MASK] == 0) && mapped(card) &&
           !uc_vga_chained(card);
}

/* Whether a copy would read what it has just written. */
static bool smears(uint16_t to, uint16_t from, size_t count)
{
    return from < to && to < from + count;
}

static void move_planes(uc_vga *card, uint16_t to, uint16_t from, size_t count)
{
    if (!card->planes_apart && all_enabled(card)) {
        memmove(uc_vga_byte(card, 0, to), uc_vga_byte(card, 0, from), 4 * count);
        return;
    }
    for (int plane = 0; plane < 4; plane++) {
        uint8_t *target = uc_vga_byte(card, plane, to), *source = uc_vga_byte(card, plane, from);

        if (enabled(card, plane) && card->planes_apart)
            memmove(target, source, count);
        else if (enabled(card, plane))
            for (size_t i = 0; i < count; i++)
                target[4 * i] = source[4 * i];
    }
}

void uc_vga_copy(uc_vga *card, uint16_t to, uint16_t from, size_t count)
{
    assert(in_window(to, count) && in_window(from, count));
    if (count && copies_latches(card) && !smears(to, from, count)) {
        for (int plane = 0; plane < 4; plane++)
            card->latch[plane] = *uc_vga_byte(card, plane, from + count - 1);
        move_planes(card, to, from, count);
    } else {
        while (count--)
            uc_vga_write(card, to++, uc_vga_read(card, from++));
    }
}

/* A tile's row is up to four addresses: too little to be worth a call, or a question. */
void uc_vga_copy_rows(uc_vga *card, uc_vga_rows rows)
{
    bool plain =
        rows.width <= 4 && !card->planes_apart && all_enabled(card) && copies_latches(card);
    uint8_t *pixels = uc_vga_byte(card, 0, 0);

    for (; rows.height > 0; rows.height--, rows.to += rows.to_pitch, rows.from += rows.from_pitch) {
        size_t to = (uint16_t)rows.to, from = (uint16_t)rows.from, width = (size_t)rows.width;

        /* The last row goes the long way, to leave the latches right. */
        if (!plain || rows.height == 1) {
            uc_vga_copy(card, (uint16_t)to, (uint16_t)from, width);
            continue;
        }
        assert(in_window((uint16_t)(to > from ? to : from), width));
        for (size_t x = 0; x < width; x++)
            memmove(pixels + 4 * (to + x), pixels + 4 * (from + x), 4);
    }
}
