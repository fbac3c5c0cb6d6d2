/* Drawing on a page: fills through the map mask, bitmaps plane by plane, and latch copies. */
#include "planar/page.h"

#include <assert.h>

#include "planar/tuned.h"

/* Byte columns of a rectangle that share one map mask. */
typedef struct strip {
    int first, count; /* counted from the rectangle's first */
    unsigned planes;
} strip;

static inline strip make_strip(int first, int count, unsigned planes)
{
    strip s = {first, count, planes};

    return s;
}

/* Cuts an area into its ragged left edge, whole bytes, and ragged right edge. Returns how many of
 * those it has. */
static inline int cut_strips(const uc_rect *area, strip strips[3])
{
    unsigned left = (unsigned)area->x, right = left + (unsigned)area->width - 1;
    unsigned left_planes = ALL_PLANES << left % PLANES & ALL_PLANES;
    unsigned right_planes = ALL_PLANES >> (PLANES - 1 - right % PLANES);
    int first = 0, end = (int)(right / PLANES - left / PLANES) + 1, count = 0;

    if (end == 1) {
        strips[0] = make_strip(0, 1, left_planes & right_planes);
        return 1;
    }
    if (left_planes != ALL_PLANES)
        strips[count++] = make_strip(first++, 1, left_planes);
    if (right_planes != ALL_PLANES)
        end--;
    if (first < end)
        strips[count++] = make_strip(first, end - first, ALL_PLANES);
    if (right_planes != ALL_PLANES)
        strips[count++] = make_strip(end, 1, right_planes);
    return count;
}

/* Whether the rows follow each other in memory, and one span can count all their bytes. */
static bool is_one_span(const uc_canvas *page, int bytes, int rows)
{
    return bytes == page->pitch && (int32_t)bytes * rows <= INT16_MAX;
}

static int page_read(const uc_canvas *page, int x, int y)
{
    uc_out_indexed(UC_GC_INDEX, UC_GC_READ_MAP, (uint8_t)(x % PLANES));
    uint8_t color = uc_vram_read((uint16_t)pixel_offset(page, x, y));
    uc_out_indexed(UC_GC_INDEX, UC_GC_READ_MAP, 0);
    return color;
}

static void page_fill(const uc_canvas *page, const uc_rect *area, uint8_t color)
{
    strip strips[3];
    size_t corner = pixel_offset(page, area->x, area->y), pitch = (size_t)page->pitch;

    for (int i = 0, count = cut_strips(area, strips); i < count; i++) {
        size_t to = corner + (size_t)strips[i].first;
        int bytes = strips[i].count, rows = area->height;

        set_map_mask(strips[i].planes);
        if (is_one_span(page, bytes, rows))
            uc_vram_fill((uint16_t)to, color, (uint16_t)(bytes * rows));
        else if (bytes == 1)
            for (; rows > 0; rows--, to += pitch)
                uc_vram_write((uint16_t)to, color);
        else
            for (; rows > 0; rows--, to += pitch)
                uc_vram_fill((uint16_t)to, color, (uint16_t)bytes);
    }
}

typedef uint32_t dealer(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t pitch,
                        size_t count, int rows, uint8_t key);

static uint32_t deal_all(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t pitch,
                         size_t count, int rows, uint8_t key)
{
    size_t stride = uc_plot_stride();

    (void)key;
    for (int row = 0; row < rows; row++, to += to_pitch, from += pitch)
        for (size_t i = 0; i < count; i++)
            to[i * stride] = from[i * PLANES];
    return (uint32_t)count * (uint32_t)rows;
}

/* Deals a bitmap's columns to the planes. */
static void deal(const uc_canvas *page, const uc_rect *area, const uint8_t *pixels, size_t pitch,
                 dealer *deal_plane, uint8_t key)
{
    for (int pass = 0; pass < lesser(PLANES, area->width); pass++) {
        plane p = begin_pass(page, area->x + pass);
        uint8_t *to = p.bytes + index_in(&p, page, area->x + pass, area->y);
        size_t count = (size_t)(area->width - pass + PLANES - 1) / PLANES;
        uint32_t stores = deal_plane(to, p.pitch, pixels + pass, pitch, count, area->height, key);

        end_pass(page, area, stores, 0);
    }
}

static void page_copy(const uc_canvas *page, const uc_rect *area, const uint8_t *from, size_t pitch)
{
    deal(page, area, from, pitch, deal_all, 0);
}

static void page_copy_keyed(const uc_canvas *page, const uc_rect *area, const uint8_t *from,
                            size_t pitch, uint8_t key)
{
    deal(page, area, from, pitch, uc_deal_keyed, key);
}

const uc_layout uc_page_layout = {2, page_read, page_fill, page_copy, page_copy_keyed};

/* ---- Latch copies ---- */

/* As memmove does, it starts from the far end when going forwards would overwrite its source. */
static inline void latch_strip(unsigned to, int to_pitch, unsigned from, int from_pitch, int bytes,
                               int rows)
{
    unsigned last_row = (unsigned)(rows - 1) * (unsigned)from_pitch;

    if (to <= from || to - from >= last_row + (unsigned)bytes || to_pitch != from_pitch)
        uc_latch_rows(to, to_pitch, from, from_pitch, bytes, rows);
    else if (to - from >= (unsigned)bytes)
        uc_latch_rows(to + last_row, -to_pitch, from + last_row, -from_pitch, bytes, rows);
    else
        for (unsigned column = (unsigned)bytes; column-- > 0;)
            uc_latch_rows(to + last_row + column, -to_pitch, from + last_row + column, -from_pitch,
                          1, rows);
}

void uc_planar_copy(const uc_canvas *to, const uc_canvas *from, uc_rect area, int x, int y)
{
    uc_rect source = {0, 0, from->width, from->height};
    int dx = x - area.x, dy = y - area.y;
    strip strips[3];

    assert(is_page(to) && is_page(from) && "a latch copy goes from video memory to video memory");
    assert(dx % PLANES == 0 && "a latch copy cannot move a pixel to another plane");
    if (!crop(&area, &source))
        return;
    area.x += dx;
    area.y += dy;
    if (!crop(&area, &to->clip))
        return;

    unsigned to_corner = (unsigned)pixel_offset(to, area.x, area.y);
    unsigned from_corner = (unsigned)pixel_offset(from, area.x - dx, area.y - dy);

    uc_out_indexed(UC_GC_INDEX, UC_GC_BIT_MASK, 0);      /* every bit comes from the latches */
    if ((unsigned)(area.x | area.width) % PLANES == 0) { /* a tile, most likely, and one of many */
        set_map_mask(ALL_PLANES);
        latch_strip(to_corner, to->pitch, from_corner, from->pitch,
                    (int)((unsigned)area.width / PLANES), area.height);
    } else {
        for (int i = 0, count = cut_strips(&area, strips); i < count; i++) {
            const strip *s = &strips[dx > 0 ? count - 1 - i : i]; /* the leading edge first */

            set_map_mask(s->planes);
            latch_strip(to_corner + (unsigned)s->first, to->pitch, from_corner + (unsigned)s->first,
                        from->pitch, s->count, area.height);
        }
    }
    uc_out_indexed(UC_GC_INDEX, UC_GC_BIT_MASK, 0xFF);
}
