/* Art that is compiled in: from a name to something to draw, in one call. */
#include "atlas/art.h"

#include <string.h>

#include "planar/style.h"

#define NO_MEMORY "the art's memory is full; give uc_art_open more"

/* Builds a sprite or a bitmap. Returns NULL, or why it could not. */
typedef const char *(*builder)(uc_art *art, uc_region *region, void *item);

void uc_art_note(uc_art *art, const char *name, const char *cause)
{
    if (!art->error && cause) {
        art->error = cause;
        art->error_name = name;
    }
}

static void spend(uc_art *art, size_t size)
{
    if (size) {
        art->memory += size;
        art->capacity -= size;
    }
}

void *uc_art_take(uc_art *art, const char *name, uint32_t size)
{
    size_t gap = (0 - (size_t)(uintptr_t)art->memory) % sizeof(void *);

    if (size + gap > art->capacity) {
        uc_art_note(art, name, NO_MEMORY);
        return NULL;
    }
    spend(art, gap);

    void *taken = art->memory;
    spend(art, (size_t)size);
    return taken;
}

static const char *unpack(uc_atlas *atlas, const uc_packed *packed)
{
    uc_error error;

    error.cause = "the art's header is damaged; pack it again";
    if (!uc_atlas_load(atlas, packed->text, packed->size, &error) ||
        atlas->page_count != packed->page_count)
        return error.cause;
    for (int i = 0; i < packed->page_count; i++) {
        const uc_packed_page *file = &packed->files[i];

        uc_page_load(&packed->pages[i], file->data, file->size, file->pixels, file->capacity,
                     &error);
        if (!packed->pages[i].pixels)
            return error.cause;
    }
    return NULL;
}

uc_art uc_art_open(const uc_packed *packed, void *memory, size_t capacity)
{
    uc_art art;

    memset(&art, 0, sizeof art);
    art.pages = packed->pages;
    art.memory = memory;
    art.capacity = capacity;
    uc_art_note(&art, "uc_art_open", unpack(&art.atlas, packed));
    if (art.error)
        memset(&art.atlas, 0, sizeof art.atlas);
    return art;
}

static bool is_styled(const uc_style *style)
{
    return style->flip_x || style->flip_y || style->colors || style->flat;
}

/* An index that the style gives to none of its pixels: its own transparent one, if that will do. */
static int free_index(const uc_style *style, const uc_bitmap *bitmap, int transparent)
{
    bool used[256] = {false};

    for (int y = 0; y < bitmap->height; y++)
        for (const uint8_t *at = bitmap->pixels + (size_t)y * (size_t)bitmap->pitch,
                           *end = at + bitmap->width;
             at < end; at++)
            used[styled_color(style, *at)] |= *at != transparent;
    for (int i = 0; transparent != UC_OPAQUE && used[transparent] && i < 256; i++)
        transparent = (transparent + 1) % 256;
    return transparent;
}

static void restyle(uint8_t *to, uc_bitmap *bitmap, uc_region *region, const uc_style *style,
                    int hole)
{
    const uint8_t *first = to;

    for (int y = 0; y < bitmap->height; y++) {
        const uint8_t *row = bitmap->pixels + (size_t)(style->flip_y ? bitmap->height - 1 - y : y) *
                                                  (size_t)bitmap->pitch;

        for (int x = 0; x < bitmap->width; x++) {
            uint8_t index = row[style->flip_x ? bitmap->width - 1 - x : x];

            *to++ = index == region->transparent ? (uint8_t)hole : styled_color(style, index);
        }
    }
    bitmap->pixels = first;
    bitmap->pitch = bitmap->width;
    region->transparent = hole;
    if (style->flip_x)
        region->left = region->full_width - region->width - region->left;
    if (style->flip_y)
        region->top = region->full_height - region->height - region->top;
}

/* A region is turned upright, and restyled, at the far end of the memory. `room` is what lies
 * before. A bitmap keeps its key, but a sprite can take any. */
static const char *borrow_bitmap(uc_art *art, uc_region *region, uc_bitmap *bitmap, bool any_key,
                                 size_t *room)
{
    uint32_t size = (uint32_t)region->width * (uint32_t)region->height;
    uint32_t upright = region->rotated ? size : 0, styled = is_styled(&art->style) ? size : 0;

    if (upright + styled > art->capacity)
        return NO_MEMORY;
    *room = art->capacity - (size_t)(upright + styled);
    if (!uc_region_bitmap(bitmap, &art->pages[region->page], region,
                          upright ? art->memory + *room + (size_t)styled : NULL))
        return "it is not on an indexed page";
    if (styled)
        restyle(art->memory + *room, bitmap, region, &art->style,
                any_key ? free_index(&art->style, bitmap, region->transparent)
                        : region->transparent);
    return NULL;
}

const char *uc_art_build_sprite(uc_art *art, uc_region *region, void *item)
{
    uc_bitmap bitmap;
    uc_sprite sprite;
    size_t room, size;
    const char *cause = borrow_bitmap(art, region, &bitmap, true, &room);

    if (cause)
        return cause;
    size = uc_region_sprite(&sprite, &bitmap, region, art->memory, room);
    if (!size)
        return "it is too large for a sprite; use uc_art_bitmap";
    if (size > room)
        return NO_MEMORY;
    spend(art, size);
    *(uc_sprite *)item = sprite;
    return NULL;
}

/* Gives a bitmap back the margins that were trimmed from it. */
static void restore(uc_art *art, const uc_region *region, uc_bitmap *bitmap, size_t size)
{
    uc_canvas whole = uc_memory_canvas(art->memory, region->full_width, region->full_height);

    memset(art->memory, region->transparent == UC_OPAQUE ? 0 : region->transparent, size);
    uc_draw_bitmap(&whole, bitmap, region->left, region->top);
    *bitmap = uc_canvas_bitmap(&whole);
    spend(art, size);
}

static const char *build_bitmap(uc_art *art, uc_region *region, void *item)
{
    uint32_t size = (uint32_t)region->full_width * (uint32_t)region->full_height;
    uc_bitmap bitmap;
    size_t room;
    const char *cause = borrow_bitmap(art, region, &bitmap, false, &room);

    if (cause)
        return cause;
    if (region->full_width > UC_COORD_MAX || region->full_height > UC_COORD_MAX)
        return "it is too large for a bitmap";
    if (room != art->capacity || bitmap.width != region->full_width ||
        bitmap.height != region->full_height) {
        if (size > room)
            return NO_MEMORY;
        restore(art, region, &bitmap, (size_t)size);
    }
    *(uc_bitmap *)item = bitmap;
    return NULL;
}

/* Builds the first `capacity` frames, and returns how many the name has. Until it is built, each
 * item holds its region's bookmark. */
static int32_t build_frames(uc_art *art, const char *name, builder build, void *items, size_t size,
                            int capacity)
{
    int32_t count = uc_art_look_up(art, name, items, size, capacity);
    char *item = items;

    for (int i = 0; i < count && i < capacity; i++, item += size) {
        uc_region region;

        uc_atlas_read_at(&art->atlas, item, &region);
        memset(item, 0, size);
        uc_art_note(art, name, build(art, &region, item));
    }
    return count;
}

static int build_all(uc_art *art, const char *name, builder build, void *items, size_t size,
                     int capacity)
{
    memset(items, 0, (size_t)capacity * size);

    int32_t count = build_frames(art, name, build, items, size, capacity);
    if (count <= capacity)
        return (int)count;
    uc_art_note(art, name, "it has more frames than the array holds");
    return capacity;
}

uc_sprite uc_art_sprite(uc_art *art, const char *name)
{
    uc_sprite sprite = {0};

    build_frames(art, name, uc_art_build_sprite, &sprite, sizeof sprite, 1);
    return sprite;
}

int uc_art_sprites(uc_art *art, const char *name, uc_sprite *frames, int capacity)
{
    return build_all(art, name, uc_art_build_sprite, frames, sizeof *frames, capacity);
}

uc_bitmap uc_art_bitmap(uc_art *art, const char *name)
{
    uc_bitmap bitmap = {0};

    build_frames(art, name, build_bitmap, &bitmap, sizeof bitmap, 1);
    return bitmap;
}

int uc_art_bitmaps(uc_art *art, const char *name, uc_bitmap *frames, int capacity)
{
    return build_all(art, name, build_bitmap, frames, sizeof *frames, capacity);
}

void uc_art_expand(uc_art *art, uc_sprite *sprites, int count)
{
    for (int i = 0; i < count; i++) {
        size_t size =
            sprites[i].code ? uc_sprite_expand(&sprites[i], art->memory, art->capacity) : 0;

        if (size <= art->capacity)
            spend(art, size);
    }
}

void uc_art_set_palette(const uc_art *art)
{
    uc_color colors[256];

    uc_page_colors(art->pages, colors);
    uc_palette_set(colors, 0, art->pages->color_count);
}
