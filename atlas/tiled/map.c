/* A map's files, its size and its layers. */
#include "atlas/tiled/parts.h"

#include <stdlib.h>
#include <string.h>

enum { LAYERS_MAX = 1024, OBJECTS_MAX = 32767 };

/* ---- Files ---- */

static cJSON *parse(const uint8_t *data, size_t size, uc_reason *why)
{
    size_t first = size >= 3 && !memcmp(data, "\xEF\xBB\xBF", 3) ? 3 : 0;

    while (first < size && g_ascii_isspace(data[first]))
        first++;
    if (first < size && data[first] == '<')
        return tiled_parse_xml((const char *)data + first, size - first, why);
    return uc_json_parse(data, size, why);
}

static bool is_json_of(const char *path, const uint8_t *data, size_t size, const char *type)
{
    g_autoptr(cJSON) root = uc_has_ending(path, "json") ? parse(data, size, &(uc_reason){0}) : NULL;

    return g_str_equal(uc_json_text(root, "type"), type);
}

bool tiled_is_map(const char *path, const uint8_t *data, size_t size)
{
    return uc_has_ending(path, "tmx tmj") || is_json_of(path, data, size, "map");
}

bool tiled_is_part(const char *path, const uint8_t *data, size_t size)
{
    return uc_has_ending(path, "tsx tsj tx tj") || is_json_of(path, data, size, "tileset") ||
           is_json_of(path, data, size, "template");
}

const cJSON *tiled_open(tiled_map *map, const char *from, const char *named, const char **path,
                        uc_reason *why)
{
    g_autofree char *beside = uc_path_beside(from, named),
                    *whole = g_canonicalize_filename(beside, NULL);
    cJSON *tree = NULL;
    uc_reason cause;
    size_t size;

    if (g_hash_table_lookup_extended(map->trees, whole, (void **)path, (void **)&tree))
        return tree;

    uint8_t *data = uc_read_file(beside, &size, &cause);
    g_ptr_array_add(map->files, g_strdup(beside));
    if (data && (tree = parse(data, size, &cause)))
        g_hash_table_insert(map->trees, (char *)(*path = g_steal_pointer(&whole)), tree);
    else
        uc_refuse(why, "it needs %s: %s", beside, cause.text);
    free(data);
    return tree;
}

/* ---- Layers ---- */

static bool says_no(const char *text)
{
    return g_str_equal(text, "false") || g_str_equal(text, "0");
}

static void free_layer(void *layer)
{
    g_array_unref(((tiled_layer *)layer)->properties);
    g_free(((tiled_layer *)layer)->cells);
    g_free(layer);
}

static tiled_layer layer_in(const tiled_layer *group, const cJSON *source)
{
    const char *type = uc_json_text(source, "type"), *mode = uc_json_text(source, "mode");
    tiled_layer layer = {
        .kind = g_str_equal(type, "tilelayer")     ? TILED_TILES
                : g_str_equal(type, "objectgroup") ? TILED_OBJECTS
                                                   : TILED_IMAGE,
        .name = uc_json_text(source, "name"),
        .visible = group->visible && uc_json_number(source, "visible", 1) != 0,
        .has_effects = group->has_effects || uc_json(source, "tintcolor") ||
                       (*mode && !g_str_equal(mode, "normal")) ||
                       uc_json_number(source, "parallaxx", 1) != 1 ||
                       uc_json_number(source, "parallaxy", 1) != 1,
        .opacity = (int)(group->opacity * CLAMP(uc_json_number(source, "opacity", 1), 0, 1) + 0.5),
        .offset_x = CLAMP(group->offset_x + uc_json_int(source, "offsetx"), -TILED_SIDE_MAX,
                          TILED_SIDE_MAX),
        .offset_y = CLAMP(group->offset_y + uc_json_int(source, "offsety"), -TILED_SIDE_MAX,
                          TILED_SIDE_MAX),
        .properties = tiled_properties(source),
        .source = source};

    if (group->properties)
        tiled_inherit(layer.properties, group->properties);
    return layer;
}

static void add_layers(tiled_map *map, const tiled_layer *group)
{
    EACH_JSON (source, uc_json(group->source, "layers")) {
        tiled_layer layer = layer_in(group, source);

        if (g_str_equal(uc_json_text(source, "type"), "group")) {
            add_layers(map, &layer);
            g_array_unref(layer.properties);
        } else {
            g_ptr_array_add(map->layers, g_memdup2(&layer, sizeof layer));
        }
    }
}

/* An infinite map is as large as its chunks. */
static void find_extent(tiled_map *map)
{
    gint64 left = G_MAXINT, top = G_MAXINT, right = G_MININT, bottom = G_MININT;

    for (guint i = 0; i < map->layers->len; i++) {
        EACH_JSON (chunk, uc_json(((tiled_layer *)map->layers->pdata[i])->source, "chunks")) {
            left = MIN(left, uc_json_int(chunk, "x"));
            top = MIN(top, uc_json_int(chunk, "y"));
            right = MAX(right, uc_json_int(chunk, "x") + uc_json_int(chunk, "width"));
            bottom = MAX(bottom, uc_json_int(chunk, "y") + uc_json_int(chunk, "height"));
        }
    }
    if (left < right && top < bottom) {
        map->left = (int)left;
        map->top = (int)top;
        map->columns = (int)MIN(right - left, G_MAXINT);
        map->rows = (int)MIN(bottom - top, G_MAXINT);
    }
}

static bool check_size(const tiled_map *map, uc_reason *why)
{
    const gint64 width = (gint64)map->columns * map->tile_width,
                 height = (gint64)map->rows * map->tile_height;

    if (map->columns < 1 || map->rows < 1 || width < 1 || height < 1)
        return uc_refuse(why, "it has no size; save it again from Tiled");
    if (width > TILED_SIDE_MAX || height > TILED_SIDE_MAX || map->layers->len > LAYERS_MAX ||
        (gint64)map->columns * map->rows * MAX(map->layers->len, 1) > TILED_CELLS_MAX)
        return uc_refuse(
            why,
            "it is past the limit of %d pixels a side, or of %d cells in all its layers; split it",
            TILED_SIDE_MAX, TILED_CELLS_MAX);
    return true;
}

static bool check_cells(tiled_map *map, const tiled_layer *layer, uc_reason *why)
{
    for (int i = 0; i < map->columns * map->rows; i++)
        if (layer->cells[i] & TILED_GID && !tiled_tile_of(map, layer->cells[i]))
            return uc_refuse(
                why, "layer \"%.40s\" has a tile at (%d, %d) that no tileset has; paint over it",
                layer->name, map->left + i % map->columns, map->top + i / map->columns);
    return true;
}

/* The game's sprites go where the lowest layer of objects is, unless a property says otherwise. */
static bool read_layers(tiled_map *map, const char *path, uc_reason *why)
{
    bool past_objects = false;

    for (guint i = 0; i < map->layers->len; i++) {
        tiled_layer *layer = map->layers->pdata[i];
        const char *front = tiled_property_of(layer->properties, "front");

        layer->in_front = front ? !says_no(front) : past_objects;
        past_objects |= layer->kind == TILED_OBJECTS;
        if (layer->kind == TILED_TILES &&
            !(tiled_read_cells(map, layer, why) && check_cells(map, layer, why)))
            return false;
        if (layer->kind == TILED_OBJECTS && !tiled_add_objects(map, path, layer, why))
            return false;
    }
    return map->objects->len <= OBJECTS_MAX ||
           uc_refuse(why, "it has over %d objects; remove some", OBJECTS_MAX);
}

static bool read_map(tiled_map *map, const char *path, const cJSON *root, uc_reason *why)
{
    const char *orientation = uc_json_text(root, "orientation"),
               *order = uc_json_text(root, "renderorder");

    if (!g_str_equal(orientation, "orthogonal"))
        return *orientation ? uc_refuse(why, "it is %.20s; make it an orthogonal map", orientation)
                            : uc_refuse(why, "it is not a map; save it again from Tiled");
    map->tile_width = uc_json_int(root, "tilewidth");
    map->tile_height = uc_json_int(root, "tileheight");
    map->columns = uc_json_int(root, "width");
    map->rows = uc_json_int(root, "height");
    map->from_right = strstr(order, "left");
    map->from_bottom = strstr(order, "up");
    tiled_parse_color(uc_json_text(root, "backgroundcolor"), &map->background);
    add_layers(map, &(tiled_layer){.visible = true, .opacity = 255, .source = root});
    find_extent(map);
    if (!check_size(map, why))
        return false;
    EACH_JSON (entry, uc_json(root, "tilesets"))
        if (!tiled_add_tileset(map, path, entry, why))
            return false;
    return read_layers(map, path, why);
}

static void free_image(void *image)
{
    uc_image_free(image);
    g_free(image);
}

tiled_map *tiled_read(const char *path, const uint8_t *data, size_t size, uc_reason *why)
{
    cJSON *root = parse(data, size, why);

    if (!root)
        return NULL;

    g_autoptr(tiled_map) map = g_new(tiled_map, 1);
    *map = (tiled_map){.background = {0, 0, 0, 255},
                       .properties = tiled_properties(root),
                       .layers = g_ptr_array_new_with_free_func(free_layer),
                       .objects = g_ptr_array_new_with_free_func(tiled_free_object),
                       .files = g_ptr_array_new_with_free_func(g_free),
                       .trees = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                      (GDestroyNotify)cJSON_Delete),
                       .images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_image),
                       .tiles = g_hash_table_new_full(NULL, NULL, NULL, tiled_free_tile),
                       .tilesets = g_array_new(FALSE, FALSE, sizeof(tiled_tileset))};
    g_hash_table_insert(map->trees, g_strdup(""), root);
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not follow g_auto
    return read_map(map, path, root, why) ? g_steal_pointer(&map) : NULL;
}

void tiled_free(tiled_map *map)
{
    g_array_unref(map->properties);
    g_ptr_array_unref(map->layers);
    g_ptr_array_unref(map->objects);
    g_ptr_array_unref(map->files);
    g_hash_table_unref(map->tiles);
    g_hash_table_unref(map->images);
    g_hash_table_unref(map->trees);
    g_array_unref(map->tilesets);
    g_free(map);
}
