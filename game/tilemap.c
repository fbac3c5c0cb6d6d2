/* Adaptive tile refresh. When the view crosses a tile's edge, the scroll position jumps back and
 * every cell of the page comes to stand for its neighbour. Most of a map is runs of one tile, so
 * most cells need no redrawing even then. */
#include <unchain/game.h>

#include <assert.h>
#include <string.h>

/* In `shown`, for a cell that holds no tile intact. */
enum { SPOILT = 255 };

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

/* In video memory the tiles stand in one column, so that a tile's number gives its row. */
static void upload_tiles(const uc_tilemap *tilemap, const uc_bitmap *tiles)
{
    int across = tiles->width / UC_TILE;

    for (int i = 0; i < tilemap->tile_count; i++) {
        uc_rect area = {i % across * UC_TILE, i / across * UC_TILE, UC_TILE, UC_TILE};
        uc_bitmap tile = uc_bitmap_part(tiles, area);
        uc_draw_bitmap(&tilemap->tiles, &tile, 0, i * UC_TILE);
    }
}

bool uc_tilemap_open(uc_tilemap *tilemap, uc_screen *screen, const uc_bitmap *tiles,
                     const uc_bitmap *map, int panel_height)
{
    int32_t tile_count = (int32_t)(tiles->width / UC_TILE) * (tiles->height / UC_TILE);

    assert(panel_height >= 0 && panel_height < screen->height);
    tilemap->map = *map;
    tilemap->screen = screen;
    tilemap->tile_count = tile_count < SPOILT ? (int)tile_count : SPOILT;
    tilemap->columns = cells_to_cover(screen->width) + 1;
    tilemap->rows = cells_to_cover(screen->height - panel_height) + 1;
    assert(tilemap->columns * tilemap->rows <= UC_TILEMAP_CELLS);

    if (!map_is_valid(map, tilemap->tile_count) ||
        !uc_planar_layout(screen, tilemap->columns * UC_TILE, tilemap->rows * UC_TILE,
                          panel_height) ||
        !uc_planar_reserve(screen, &tilemap->tiles, UC_TILE, tilemap->tile_count * UC_TILE))
        return false;

    upload_tiles(tilemap, tiles);
    tilemap->first_page = screen->back.offset;
    memset(tilemap->shown, SPOILT, sizeof tilemap->shown);
    return true;
}

static uint8_t *back_page_row(uc_tilemap *tilemap, int row)
{
    int page = tilemap->screen->back.offset != tilemap->first_page;

    return &tilemap->shown[page][row * tilemap->columns];
}

static void refresh_row(uc_tilemap *tilemap, int row, int map_x, int map_y)
{
    const uc_bitmap *map = &tilemap->map;
    const uint8_t *wanted = map->pixels + (size_t)map_y * (size_t)map->pitch;
    uint8_t *shown = back_page_row(tilemap, row);

    for (int column = 0; column < tilemap->columns; column++) {
        uint8_t tile = wanted[map_x];

        if (shown[column] != tile) {
            uc_rect area = {0, tile * UC_TILE, UC_TILE, UC_TILE};

            assert(tile < tilemap->tile_count);
            uc_planar_copy(&tilemap->screen->back, &tilemap->tiles, area, column * UC_TILE,
                           row * UC_TILE);
            shown[column] = tile;
        }
        if (++map_x == map->width)
            map_x = 0;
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

    int rows = cells_to_cover(screen->scroll_y + screen->height - screen->panel.height);
    for (int row = 0; row < rows; row++)
        refresh_row(tilemap, row, (int)(x / UC_TILE),
                    (int)((y / UC_TILE + row) % tilemap->map.height));
}

typedef struct span {
    int first, end;
} span;

/* The cells, of `count`, under `length` pixels from `start`. */
static span cells_under(int start, int length, int count)
{
    int32_t end = (int32_t)start + length;
    span cells = {0, 0};

    if (length > 0 && end > 0) {
        cells.first = start < 0 ? 0 : start / UC_TILE;
        cells.end = end < count * UC_TILE ? cells_to_cover((int)end) : count;
    }
    return cells;
}

uc_rect uc_tilemap_touch(uc_tilemap *tilemap, uc_rect area)
{
    area.x += tilemap->screen->scroll_x;
    area.y += tilemap->screen->scroll_y;

    span columns = cells_under(area.x, area.width, tilemap->columns);
    span rows = cells_under(area.y, area.height, tilemap->rows);
    for (int row = rows.first; row < rows.end; row++) {
        uint8_t *shown = back_page_row(tilemap, row);
        for (int column = columns.first; column < columns.end; column++)
            shown[column] = SPOILT;
    }
    return area;
}

void uc_tilemap_sprite(uc_tilemap *tilemap, const uc_sprite *sprite, int x, int y)
{
    const uc_screen *screen = tilemap->screen;
    uc_rect area = {x + sprite->left, y + sprite->top, sprite->width, sprite->height};

    uc_tilemap_touch(tilemap, area);
    uc_draw_sprite(&screen->back, sprite, x + screen->scroll_x, y + screen->scroll_y);
}
