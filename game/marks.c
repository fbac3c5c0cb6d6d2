/* Drawing on a tile map, and noting where. */
#include "game/tilemap.h"

#include "planar/outline.h"
#include "planar/tuned.h"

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
