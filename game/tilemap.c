/* Adaptive tile refresh. Each cell of a page knows its tile, and the box that has been drawn over,
 * and only that is put back. When the view crosses a tile's side, the page slides along video
 * memory with it. When it crosses the top or bottom, every cell comes to stand for its neighbour;
 * but most of a map is runs of one tile, so most cells need no redrawing even then. */
#include <unchain/game.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "blit/layout.h"
#include "planar/mend.h"
#include "planar/outline.h"
#include "planar/tuned.h"

enum { MOST_TILES = 255, LONGEST_SLIDE = 4 };

static int cells_to_cover(int pixels)
{
    return (pixels + UC_TILE - 1) / UC_TILE;
}

static bool map_is_valid(const uc_bitmap *map, int tile_count)
{
    for (int y = 0; y < map->height; y++) {
        const uint8_t *row = map->pixels + (size_t)y * (size_t)map->pitch;
        for (int x = 0; x < map->width; x++)
            if (row[x] >= tile_count)
                return false;
    }
    return map->width > 0 && map->height > 0;
}

static bool is_striped(const uc_bitmap *tile)
{
    const uint8_t *row = tile->pixels;

    for (int y = 0; y < UC_TILE; y++, row += tile->pitch)
        if (memcmp(row, row + PLANES, UC_TILE - PLANES) != 0)
            return false;
    return true;
}

/* In video memory the tiles stand in one column, so that a tile's number gives its row. */
static void upload_tiles(uc_tilemap *tilemap, const uc_bitmap *tiles)
{
    int across = tiles->width / UC_TILE;

    memset(tilemap->striped, false, sizeof tilemap->striped);
    for (int i = 0; i < tilemap->tile_count; i++) {
        uc_rect area = {i % across * UC_TILE, i / across * UC_TILE, UC_TILE, UC_TILE};
        uc_bitmap tile = uc_bitmap_part(tiles, area);

        uc_draw_bitmap(&tilemap->tiles, &tile, 0, i * UC_TILE);
        tilemap->striped[i] = is_striped(&tile);
    }
}

static void spoil(uc_cell *cells, int count, int step)
{
    for (; count > 0; count--, cells += step)
        *cells = CELL_SPOILT;
}

bool uc_tilemap_open(uc_tilemap *tilemap, uc_screen *screen, const uc_bitmap *tiles,
                     const uc_bitmap *map, int panel_height)
{
    int32_t tile_count = (int32_t)(tiles->width / UC_TILE) * (tiles->height / UC_TILE);

    assert(panel_height >= 0 && panel_height < screen->height);
    tilemap->map = *map;
    tilemap->screen = screen;
    tilemap->tile_count = tile_count < MOST_TILES ? (int)tile_count : MOST_TILES;
    tilemap->columns = cells_to_cover(screen->width) + 1;
    tilemap->rows = cells_to_cover(screen->height - panel_height) + 1;
    assert(tilemap->columns * tilemap->rows <= UC_TILEMAP_CELLS);

    if (!map_is_valid(map, tilemap->tile_count) ||
        !uc_planar_layout(screen, tilemap->columns * UC_TILE, tilemap->rows * UC_TILE,
                          panel_height))
        return false;
    uc_planar_loosen(screen, (uint32_t)tilemap->tile_count * TILE_SIZE);
    if (!uc_planar_reserve(screen, &tilemap->tiles, UC_TILE, tilemap->tile_count * UC_TILE))
        return false;

    upload_tiles(tilemap, tiles);
    tilemap->corners[0] = tilemap->corners[1] = 0;
    spoil(tilemap->cells, sizeof tilemap->cells / sizeof(uc_cell), 1);
    return true;
}

static inline uc_cell *back_cells(uc_tilemap *tilemap)
{
    return tilemap->cells +
           (back_page(tilemap->screen) ? sizeof tilemap->cells / sizeof(uc_cell) / 2 : 0);
}

/* Moves the back page with the view, so that its cells stay right. */
static void slide(uc_tilemap *tilemap, int map_x)
{
    int *corner = &tilemap->corners[back_page(tilemap->screen)], width = tilemap->map.width;
    int way = map_x - *corner, columns = tilemap->columns, count = columns * tilemap->rows;
    uc_cell *cells = back_cells(tilemap);

    *corner = map_x;
    if (abs(way) > width / 2) /* the map repeats */
        way += way < 0 ? width : -width;
    if (way == 0 || abs(way) > LONGEST_SLIDE || tilemap->screen->room < 64 * TILE_PITCH)
        return;
    if (!uc_planar_slide(tilemap->screen, way * TILE_PITCH)) {
        spoil(cells, count, 1);
        return;
    }
    memmove(cells + greater(-way, 0), cells + greater(way, 0),
            (size_t)(count - abs(way)) * sizeof *cells);
    for (int i = 0; i < abs(way); i++)
        spoil(cells + (way < 0 ? i : columns - 1 - i), tilemap->rows, columns);
}

static void mend(uc_tilemap *tilemap, int rows, int map_x, int map_y)
{
    const uc_bitmap *map = &tilemap->map;
    const uc_canvas *back = &tilemap->screen->back;
    const uc_mender with = {tilemap->tiles.offset, back->pitch, tilemap->striped,
                            tilemap->tile_count};
    uc_cell *cells = back_cells(tilemap);
    unsigned to = back->offset;

    for (; rows > 0; rows--, to += (UC_TILE - 1) * (unsigned)back->pitch) {
        const uint8_t *wanted = map->pixels + (size_t)map_y * (size_t)map->pitch;

        for (int left = tilemap->columns, x = map_x, count; left > 0; left -= count, x = 0) {
            count = lesser(left, map->width - x);
            uc_mend_cells(&with, cells, wanted + x, count, to);
            cells += count;
            to += (unsigned)count * TILE_PITCH;
        }
        if (++map_y == map->height)
            map_y = 0;
    }
}

/* The same pixel in the map's first repeat. */
static int32_t wrap(int32_t position, int cells)
{
    int32_t size = (int32_t)cells * UC_TILE;

    return (position % size + size) % size;
}

void uc_tilemap_draw(uc_tilemap *tilemap, int32_t x, int32_t y)
{
    uc_screen *screen = tilemap->screen;

    x = wrap(x, tilemap->map.width);
    y = wrap(y, tilemap->map.height);
    screen->scroll_x = (int)(x % UC_TILE);
    screen->scroll_y = (int)(y % UC_TILE);

    slide(tilemap, (int)(x / UC_TILE));
    uc_out_indexed(UC_GC_INDEX, UC_GC_BIT_MASK, 0); /* every bit comes from the latches */
    set_map_mask(ALL_PLANES);
    mend(tilemap, cells_to_cover(screen->scroll_y + screen->height - screen->panel.height),
         (int)(x / UC_TILE), (int)(y / UC_TILE));
    uc_out_indexed(UC_GC_INDEX, UC_GC_BIT_MASK, 0xFF);
}

/* ---- Marking ---- */

static inline void mark_slabs(uc_tilemap *tilemap, const uc_slab *slab, int x, int y, int width)
{
    if (width > 0)
        uc_mark_slabs(back_cells(tilemap), tilemap->columns, slab, (unsigned)x, (unsigned)y, width);
}

static void mark(uc_tilemap *tilemap, int x, int y, int width, int height)
{
    uc_slab slab = {0, (int16_t)height};

    for (; width > 0; width -= SLAB, x += SLAB)
        mark_slabs(tilemap, &slab, x, y, lesser(width, SLAB));
}

uc_rect uc_tilemap_touch(uc_tilemap *tilemap, uc_rect area)
{
    area.x += tilemap->screen->scroll_x;
    area.y += tilemap->screen->scroll_y;

    uc_rect part = area, page = {0, 0, tilemap->columns * UC_TILE, tilemap->rows * UC_TILE};
    if (crop(&part, &page))
        mark(tilemap, part.x, part.y, part.width, part.height);
    return area;
}

/* A slab that is cut at the left is marked by itself. */
static void mark_part(uc_tilemap *tilemap, const uc_sprite *sprite, int x, const uc_rect *area)
{
    unsigned hidden = (unsigned)(area->x - x);
    const uc_slab *slab = outline_of(sprite) + hidden / SLAB;
    int cut = lesser((int)(-hidden % SLAB), area->width);

    mark_slabs(tilemap, slab, area->x, area->y, cut);
    mark_slabs(tilemap, slab + (cut > 0), area->x + cut, area->y, area->width - cut);
}

static void draw_any(uc_tilemap *tilemap, const uc_sprite *sprite, int x, int y)
{
    const uc_canvas *page = &tilemap->screen->back;
    uc_rect area = {x, y, sprite->width, sprite->height};

    if (!crop(&area, &page->clip))
        return;
    if (sprite->fast && area.height == sprite->height)
        mark_part(tilemap, sprite, x, &area);
    else
        mark(tilemap, area.x, area.y, area.width, area.height);
    uc_draw_sprite(page, sprite, x - sprite->left, y - sprite->top);
}

/* Most are small and in full view, and on a 386 clipping them would cost as much as their pixels.
 */
void uc_tilemap_sprite(uc_tilemap *tilemap, const uc_sprite *sprite, int x, int y)
{
    const uc_screen *screen = tilemap->screen;
    const uc_rect *clip = &screen->back.clip;

    x += screen->scroll_x + sprite->left;
    y += screen->scroll_y + sprite->top;
    if (sprite->fast && sprite->width && sprite->height && x >= clip->x && y >= clip->y &&
        x + sprite->width <= clip->x + clip->width &&
        y + sprite->height <= clip->y + clip->height) {
        mark_slabs(tilemap, outline_of(sprite), x, y, sprite->width);
        uc_draw_whole(&screen->back, sprite, x, y);
    } else {
        draw_any(tilemap, sprite, x, y);
    }
}
