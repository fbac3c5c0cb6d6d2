/* Paints one page from the spill file, and encodes it. Runs on every thread. */
#include "atlas/format.h"
#include "atlas/pack/job.h"

#include <lz4.h>
#include <lz4hc.h>
#include <stdlib.h>
#include <string.h>

/* Copies `count` pixels to places `step` bytes apart, as colours if the page has no palette. */
static void paint_row(uint8_t *to, ptrdiff_t step, int depth, const uint8_t *from, const cel *part,
                      int count)
{
    if (part->depth == depth && step == depth) {
        memcpy(to, from, (size_t)count * (size_t)depth);
        return;
    }
    for (int i = 0; i < count; i++) {
        if (depth == 1)
            to[i * step] = from[i];
        else if (part->depth == 4)
            memcpy(to + i * step, from + 4 * i, 4);
        else if (from[i] != part->claim.transparent)
            memcpy(to + i * step, &part->claim.palette->colors[from[i]], 4);
    }
}

/* Rotation is anticlockwise: a row becomes a column, running upwards. */
static bool paint_cel(const job *self, uc_image *page, const box *place, const cel *part)
{
    ptrdiff_t pitch = page->width * page->depth, row_size = place->width * part->depth;
    uint8_t *corner = page->pixels + place->y * pitch + place->x * page->depth;
    g_autofree uint8_t *pixels = g_try_malloc_n((gsize)row_size, (gsize)place->height);

    if (!pixels || !spill_fetch(self, part, pixels, (extent){place->width, place->height}))
        return false;
    for (int j = 0; j < place->height; j++)
        paint_row(corner +
                      (place->rotated ? (place->width - 1) * pitch + j * page->depth : j * pitch),
                  place->rotated ? -pitch : page->depth, page->depth, pixels + j * row_size, part,
                  place->width);
    return true;
}

static size_t byte_count(const uc_image *page)
{
    return (size_t)page->width * (size_t)page->height * (size_t)page->depth;
}

static bool paint_page(const job *self, uc_image *page, int number, int layer_number)
{
    if (!(page->pixels = g_try_malloc(byte_count(page))))
        return false;
    memset(page->pixels, MAX(page->transparent, 0), byte_count(page));
    for (guint i = self->page_starts[number]; i < self->page_starts[number + 1]; i++) {
        const frame *next = self->frames->pdata[i];
        const cel *part = &next->cels[layer_number];

        if (next->owner == next && part->depth && !paint_cel(self, page, &next->place, part))
            return false;
    }
    return true;
}

static void put_word(uint8_t *file, int offset, unsigned value)
{
    file[offset] = (uint8_t)value;
    file[offset + 1] = (uint8_t)(value >> 8);
}

static void put_header(uint8_t *file, const uc_image *page, unsigned block_size)
{
    memcpy(file, UC_PAGE_MAGIC, sizeof UC_PAGE_MAGIC - 1);
    file[UC_PAGE_AT_VERSION] = UC_PAGE_VERSION;
    file[UC_PAGE_AT_DEPTH] = (uint8_t)page->depth;
    put_word(file, UC_PAGE_AT_WIDTH, (unsigned)page->width);
    put_word(file, UC_PAGE_AT_HEIGHT, (unsigned)page->height);
    put_word(file, UC_PAGE_AT_TRANSPARENT,
             page->transparent == UC_NO_INDEX ? UC_PAGE_OPAQUE : (unsigned)page->transparent);
    put_word(file, UC_PAGE_AT_COLOR_COUNT, (unsigned)page->palette.count);
    put_word(file, UC_PAGE_AT_BLOCK_SIZE, block_size);
    put_word(file, UC_PAGE_AT_BLOCK_SIZE + 2, block_size >> 16);
    for (int i = 0; i < page->palette.count; i++)
        memcpy(file + UC_PAGE_HEADER_SIZE + 3 * i, &page->palette.colors[i], 3);
}

/* A page in C is small, and stays in a DOS program's memory, so it is worth squeezing hard. */
static GBytes *encode_lz4(const uc_image *page, bool squeeze)
{
    const char *pixels = (const char *)page->pixels;
    int start = UC_PAGE_HEADER_SIZE + 3 * page->palette.count, count = (int)byte_count(page);
    int bound = LZ4_compressBound(count);
    char *file = g_try_malloc((gsize)start + (gsize)bound);

    if (!file)
        return NULL;

    int size = squeeze ? LZ4_compress_HC(pixels, file + start, count, bound, LZ4HC_CLEVEL_DEFAULT)
                       : LZ4_compress_default(pixels, file + start, count, bound);

    put_header((uint8_t *)file, page, (unsigned)size);
    return g_bytes_new_take(file, (gsize)start + (gsize)size);
}

static GBytes *encode_png(const uc_image *page)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&bytes, &size);

    if (!file)
        return NULL;

    bool written = uc_png_write(file, page);

    if (fclose(file) == 0 && written)
        return g_bytes_new_with_free_func(bytes, size, free, bytes);
    free(bytes);
    return NULL;
}

failure save_page(job *self, int number)
{
    int page_number = number / LAYER_COUNT, layer_number = number % LAYER_COUNT;
    const layer *colors = &self->layers[layer_number];
    extent size = g_array_index(self->pages, extent, page_number);
    uc_image page = {.width = size.width,
                     .height = size.height,
                     .frame_count = 1,
                     .depth = colors->depth,
                     .palette = colors->palette,
                     .transparent = colors->transparent};
    g_autofree char *name = page_name(self, self->options.format, page_number, layer_number);
    g_autoptr(GBytes) file = NULL;

    if (!colors->depth)
        return NULL;
    if (paint_page(self, &page, page_number, layer_number))
        file =
            self->options.format == UC_PACK_PNG ? encode_png(&page) : encode_lz4(&page, self->to_c);
    g_free(page.pixels);
    if (!file)
        return write_fault(self);
    if (!self->to_c)
        return stage_page(self, name, file);
    self->page_files[page_number] = g_steal_pointer(&file);
    return NULL;
}
