/* What the reader and the packer agree on. docs/atlas.md specifies the page file. */
#ifndef UNCHAIN_ATLAS_FORMAT_H
#define UNCHAIN_ATLAS_FORMAT_H

#include <unchain/atlas.h>

#define UC_PAGE_MAGIC    "UCPG"
#define UC_PAGE_VERSION  1
#define UC_PAGE_SIDE_MAX 16384
#define UC_PAGE_OPAQUE   0xFFFFu

/* Where the header's fields lie. The palette follows them, and one LZ4 block follows that. */
enum {
    UC_PAGE_AT_VERSION = 4,
    UC_PAGE_AT_DEPTH = 5,
    UC_PAGE_AT_WIDTH = 6,
    UC_PAGE_AT_HEIGHT = 8,
    UC_PAGE_AT_TRANSPARENT = 10,
    UC_PAGE_AT_COLOR_COUNT = 12,
    UC_PAGE_AT_BLOCK_SIZE = 14,
    UC_PAGE_HEADER_SIZE = 18
};

static inline bool uc_region_inside(const uc_region *region, int width, int height)
{
    int across = region->rotated ? region->height : region->width;
    int down = region->rotated ? region->width : region->height;

    return region->x >= 0 && region->y >= 0 && across >= 0 && down >= 0 &&
           across <= width - region->x && down <= height - region->y;
}

#endif
