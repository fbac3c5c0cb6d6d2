/* Loads a page file. */
#include "atlas/format.h"
#include "atlas/unlz4.h"
#include "blit/loader.h"

#include <string.h>

static bool check_format(const uint8_t *file, size_t size, uc_error *error)
{
    if (size >= 4 && !memcmp(file, "\x89PNG", 4))
        return refuse(error, "it is a PNG; pack with --format lz4", 0);
    if (size < 4 || memcmp(file, UC_PAGE_MAGIC, 4) != 0)
        return refuse(error, "it is not an atlas page", 0);
    if (size < UC_PAGE_HEADER_SIZE)
        return refuse(error, "the page is cut short", size);
    if (file[UC_PAGE_AT_VERSION] != UC_PAGE_VERSION)
        return refuse(error, "the page is of another version; pack it again", UC_PAGE_AT_VERSION);
    return true;
}

static bool read_header(uc_page *page, const uint8_t *file, uc_error *error)
{
    uint16_t width = read16(file + UC_PAGE_AT_WIDTH), height = read16(file + UC_PAGE_AT_HEIGHT);
    uint16_t transparent = read16(file + UC_PAGE_AT_TRANSPARENT);
    uint16_t colors = read16(file + UC_PAGE_AT_COLOR_COUNT);

    page->depth = file[UC_PAGE_AT_DEPTH];
    if (page->depth != 1 && page->depth != 4)
        return refuse(error, "a pixel is neither one byte nor four", UC_PAGE_AT_DEPTH);
    if (!width || !height || width > UC_PAGE_SIDE_MAX || height > UC_PAGE_SIDE_MAX)
        return refuse(error, "the page's size is out of range", UC_PAGE_AT_WIDTH);
    if (page->depth == 1 ? colors < 1 || colors > 256 : colors != 0)
        return refuse(error, "the count of colours is out of range", UC_PAGE_AT_COLOR_COUNT);
    if (transparent != UC_PAGE_OPAQUE && transparent >= colors)
        return refuse(error, "the transparent index is past the palette", UC_PAGE_AT_TRANSPARENT);
    page->width = width;
    page->height = height;
    page->transparent = transparent == UC_PAGE_OPAQUE ? UC_OPAQUE : transparent;
    page->color_count = colors;
    page->rgb = file + UC_PAGE_HEADER_SIZE;
    return true;
}

static uint32_t pixel_bytes(const uc_page *page)
{
    return (uint32_t)page->width * (uint32_t)page->height * (uint32_t)page->depth;
}

static bool read_pixels(uc_page *page, const uint8_t *file, size_t size, uint8_t *buffer,
                        size_t capacity, uc_error *error)
{
    size_t start = UC_PAGE_HEADER_SIZE + 3 * (size_t)page->color_count, fault;
    size_t count = (size_t)pixel_bytes(page);
    uint32_t block_size = read32(file + UC_PAGE_AT_BLOCK_SIZE);

    if (count != pixel_bytes(page))
        return refuse(error, "the page is over 64 KB; pack with --size 248", UC_PAGE_AT_WIDTH);
    if (size < start || size - start < block_size)
        return refuse(error, "the page is cut short", size);
    if (size - start > block_size)
        return refuse(error, "something follows the page's end", start + (size_t)block_size);
    if (count / 255 > block_size) /* past LZ4's best ratio, so spare the caller an allocation */
        return refuse(error, "the pixels are damaged", start);
    if (count > capacity)
        return true;
    if (!uc_unlz4(buffer, count, file + start, size - start, &fault))
        return refuse(error, "the pixels are damaged", start + fault);
    page->pixels = buffer;
    return true;
}

size_t uc_page_load(uc_page *page, const void *data, size_t size, void *buffer, size_t capacity,
                    uc_error *error)
{
    page->pixels = NULL;
    if (check_format(data, size, error) && read_header(page, data, error) &&
        read_pixels(page, data, size, buffer, capacity, error))
        return (size_t)pixel_bytes(page);
    memset(page, 0, sizeof *page);
    return 0;
}

void uc_page_colors(const uc_page *page, uc_color *colors)
{
    const uint8_t *rgb = page->rgb;

    for (int i = 0; i < page->color_count; i++) {
        colors[i].r = *rgb++ >> 2;
        colors[i].g = *rgb++ >> 2;
        colors[i].b = *rgb++ >> 2;
    }
}
