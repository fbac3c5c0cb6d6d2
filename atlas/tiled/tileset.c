/* Tilesets: of one image that is cut up, or a collection with an image for each tile. */
#include "atlas/tiled/parts.h"

#include <string.h>

enum { REACH_MAX = 1024, TILESETS_MAX = 1024 };

/* RRGGBB or AARRGGBB, with or without a #. */
bool tiled_parse_color(const char *text, uc_rgba *color)
{
    guint64 value;

    text += *text == '#';
    if (!g_ascii_string_to_unsigned(text, 16, 0, UINT32_MAX, &value, NULL))
        return false;
    *color = (uc_rgba){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value, 255};
    return true;
}

static void clear_color(uc_image *image, uc_rgba key)
{
    uc_rgba *colors = (uc_rgba *)image->pixels;

    for (size_t i = uc_image_pixel_count(image); i--;)
        if (colors[i].r == key.r && colors[i].g == key.g && colors[i].b == key.b)
            colors[i].a = 0;
}

static const uc_image *image_of(tiled_map *map, const char *from, const cJSON *owner,
                                uc_reason *why)
{
    g_autofree char *path = uc_path_beside(from, uc_json_text(owner, "image"));
    g_autofree char *id = g_strconcat(uc_json_text(owner, "transparentcolor"), " ", path, NULL);
    uc_image *image = g_hash_table_lookup(map->images, id);
    uc_reason cause;
    uc_rgba key;

    if (image)
        return image;
    g_hash_table_insert(map->images, g_steal_pointer(&id), image = g_new0(uc_image, 1));
    g_ptr_array_add(map->files, g_strdup(path));
    if (!uc_image_load(image, path, &cause) || !uc_image_to_rgba(image, &cause)) {
        uc_refuse(why, "its image %s: %s", path, cause.text);
        return NULL;
    }
    if (tiled_parse_color(uc_json_text(owner, "transparentcolor"), &key))
        clear_color(image, key);
    return image;
}

/* Tiled counts the columns from the image as it is now. */
static void place_in_sheet(tiled_tile *tile, const tiled_tileset *set, uint32_t id)
{
    const int64_t margin = uc_json_int(set->source, "margin"),
                  spacing = uc_json_int(set->source, "spacing");
    const int width = uc_json_int(set->source, "tilewidth"),
              height = uc_json_int(set->source, "tileheight");

    if (width < 1 || height < 1 || margin < 0 || spacing < 0 || margin + width > set->image->width)
        return;

    const int64_t columns = (set->image->width - margin + spacing) / (width + spacing);
    const int64_t x = margin + id % columns * (width + spacing),
                  y = margin + id / columns * (height + spacing);
    if (y + height <= set->image->height)
        *tile = (tiled_tile){
            .image = set->image, .x = (int)x, .y = (int)y, .width = width, .height = height};
}

static void place_alone(tiled_tile *tile, const uc_image *image, const cJSON *source)
{
    tile->image = image;
    tile->x = CLAMP(uc_json_int(source, "x"), 0, image->width - 1);
    tile->y = CLAMP(uc_json_int(source, "y"), 0, image->height - 1);
    tile->width =
        (int)CLAMP(uc_json_number(source, "width", image->width), 1, image->width - tile->x);
    tile->height =
        (int)CLAMP(uc_json_number(source, "height", image->height), 1, image->height - tile->y);
}

/* From "topleft" through "center" to "bottomright". Unless it says, a tile stands on its place. */
static void anchor(tiled_tile *tile, const char *alignment)
{
    if (!*alignment || g_str_equal(alignment, "unspecified"))
        alignment = "bottomleft";
    tile->anchor_x = strstr(alignment, "left") ? 0 : strstr(alignment, "right") ? 2 : 1;
    tile->anchor_y = strstr(alignment, "top") ? 0 : strstr(alignment, "bottom") ? 2 : 1;
}

/* `source` is what the tileset says of this tile, or NULL. */
static tiled_tile *add_tile(tiled_map *map, const tiled_tileset *set, uint32_t id,
                            const cJSON *source, const uc_image *own)
{
    const cJSON *offset = uc_json(set->source, "tileoffset");
    tiled_tile *tile = g_new0(tiled_tile, 1);

    if (own)
        place_alone(tile, own, source);
    else if (set->image)
        place_in_sheet(tile, set, id);
    tile->offset_x = CLAMP(uc_json_int(offset, "x"), -REACH_MAX, REACH_MAX);
    tile->offset_y = CLAMP(uc_json_int(offset, "y"), -REACH_MAX, REACH_MAX);
    anchor(tile, uc_json_text(set->source, "objectalignment"));
    tile->type = tiled_type(source);
    tile->has_shape = uc_json_first(uc_json(uc_json(source, "objectgroup"), "objects"));
    tile->properties = tiled_properties(source);
    tile->steps = g_array_new(FALSE, FALSE, sizeof(tiled_step));
    EACH_JSON (frame, uc_json(source, "animation")) {
        const tiled_step step = {set->first + (uint32_t)uc_json_int(frame, "tileid"),
                                 CLAMP(uc_json_int(frame, "duration"), 1, UINT16_MAX)};

        g_array_append_val(tile->steps, step);
    }
    map->reach =
        MAX(map->reach, MAX(tile->width, tile->height) - MIN(map->tile_width, map->tile_height) +
                            MAX(ABS(tile->offset_x), ABS(tile->offset_y)));
    g_hash_table_insert(map->tiles, GUINT_TO_POINTER(set->first + id), tile);
    return tile;
}

void tiled_free_tile(void *tile)
{
    g_array_unref(((tiled_tile *)tile)->properties);
    g_array_unref(((tiled_tile *)tile)->steps);
    g_free(tile);
}

bool tiled_add_tileset(tiled_map *map, const char *path, const cJSON *entry, uc_reason *why)
{
    tiled_tileset set = {tiled_gid(uc_json_number(entry, "firstgid", 1)), path, entry, NULL};

    if (map->tilesets->len == TILESETS_MAX)
        return uc_refuse(why, "it has over %d tilesets; join some", TILESETS_MAX);
    if (uc_json(entry, "source") &&
        !(set.source = tiled_open(map, path, uc_json_text(entry, "source"), &set.path, why)))
        return false;
    if (uc_json(set.source, "image") && !(set.image = image_of(map, set.path, set.source, why)))
        return false;
    g_array_append_val(map->tilesets, set);
    map->stretches |= g_str_equal(uc_json_text(set.source, "tilerendersize"), "grid");
    EACH_JSON (source, uc_json(set.source, "tiles")) {
        const uc_image *own = NULL;

        if (uc_json(source, "image") && !(own = image_of(map, set.path, source, why)))
            return false;
        add_tile(map, &set, tiled_gid(uc_json_number(source, "id", 0)) & TILED_GID, source, own);
    }
    return true;
}

const tiled_tile *tiled_tile_of(tiled_map *map, uint32_t gid)
{
    const tiled_tile *tile = g_hash_table_lookup(map->tiles, GUINT_TO_POINTER(gid &= TILED_GID));
    const tiled_tileset *owner = NULL;

    for (guint i = 0; !tile && gid && i < map->tilesets->len; i++) {
        const tiled_tileset *set = &g_array_index(map->tilesets, tiled_tileset, i);

        if (set->first <= gid && (!owner || set->first > owner->first))
            owner = set;
    }
    if (owner)
        tile = add_tile(map, owner, gid - owner->first, NULL, NULL);
    return tile && tile->image ? tile : NULL;
}
