/* Art that is compiled in: from a name to something to draw, in one call. */
#include "atlas/text.h"

#include <string.h>

#define NO_MEMORY "the art's memory is full; give uc_art_open more"

/* Builds item `number` of an array. Returns NULL, or why it could not. */
typedef const char *(*builder)(uc_art *art, const uc_region *region, void *items, int number);

static void note(uc_art *art, const char *name, const char *cause)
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
    note(&art, "uc_art_open", unpack(&art.atlas, packed));
    if (art.error)
        memset(&art.atlas, 0, sizeof art.atlas);
    return art;
}

/* A rotated region is turned upright at the far end of the memory. `room` is what lies before. */
static const char *borrow_bitmap(uc_art *art, const uc_region *region, uc_bitmap *bitmap,
                                 size_t *room)
{
    uint32_t size = region->rotated ? (uint32_t)region->width * (uint32_t)region->height : 0;

    if (size > art->capacity)
        return NO_MEMORY;
    *room = art->capacity - (size_t)size;
    if (!uc_region_bitmap(bitmap, &art->pages[region->page], region,
                          size ? art->memory + *room : NULL))
        return "it is not on an indexed page";
    return NULL;
}

static const char *build_sprite(uc_art *art, const uc_region *region, void *sprites, int number)
{
    uc_bitmap bitmap;
    uc_sprite sprite;
    size_t room, size;
    const char *cause = borrow_bitmap(art, region, &bitmap, &room);

    if (cause)
        return cause;
    size = uc_region_sprite(&sprite, &bitmap, region, art->memory, room);
    if (!size)
        return "it is too large for a sprite; use uc_art_bitmap";
    if (size > room)
        return NO_MEMORY;
    spend(art, size);
    ((uc_sprite *)sprites)[number] = sprite;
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

static const char *build_bitmap(uc_art *art, const uc_region *region, void *bitmaps, int number)
{
    uint32_t size = (uint32_t)region->full_width * (uint32_t)region->full_height;
    uc_bitmap bitmap;
    size_t room;
    const char *cause = borrow_bitmap(art, region, &bitmap, &room);

    if (cause)
        return cause;
    if (region->full_width > UC_COORD_MAX || region->full_height > UC_COORD_MAX)
        return "it is too large for a bitmap";
    if (region->rotated || bitmap.width != region->full_width ||
        bitmap.height != region->full_height) {
        if (size > room)
            return NO_MEMORY;
        restore(art, region, &bitmap, (size_t)size);
    }
    ((uc_bitmap *)bitmaps)[number] = bitmap;
    return NULL;
}

/* Builds the first `capacity` frames, and returns how many the name has. Until it is built, each
 * item holds its region's bookmark. */
static int32_t build_frames(uc_art *art, const char *name, builder build, void *items, size_t size,
                            int capacity)
{
    int32_t count = uc_atlas_bookmarks(&art->atlas, name, items, size, capacity);
    char *item = items;

    if (!count)
        note(art, name, "the art has no image of this name");
    for (int i = 0; i < count && i < capacity; i++, item += size) {
        uc_region region;

        uc_atlas_read_at(&art->atlas, item, &region);
        memset(item, 0, size);
        note(art, name, build(art, &region, items, i));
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
    note(art, name, "it has more frames than the array holds");
    return capacity;
}

uc_sprite uc_art_sprite(uc_art *art, const char *name)
{
    uc_sprite sprite = {0};

    build_frames(art, name, build_sprite, &sprite, sizeof sprite, 1);
    return sprite;
}

int uc_art_sprites(uc_art *art, const char *name, uc_sprite *frames, int capacity)
{
    return build_all(art, name, build_sprite, frames, sizeof *frames, capacity);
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
