/* Objects, with their templates; and everything's properties. */
#include "atlas/tiled/parts.h"

#include <math.h>
#include <string.h>

enum { FAR = 30000 };

/* ---- Properties ---- */

static void free_property(void *property)
{
    g_free(((tiled_property *)property)->name);
    g_free(((tiled_property *)property)->text);
}

/* One past the limit is kept, by which the packer knows that there were more. */
static void add_property(GArray *to, const char *name, const char *text)
{
    if (to->len <= TILED_PROPERTIES_MAX)
        g_array_append_vals(to, &(tiled_property){g_strdup(name), g_strdup(text)}, 1);
}

static void add_value(GArray *to, const char *name, const cJSON *value);

/* A list of properties, the items of a list, or the members of a class. */
static void add_each(GArray *to, const char *prefix, const cJSON *list)
{
    int number = 0;

    EACH_JSON (each, list) {
        const char *own = cJSON_IsObject(list) ? each->string : uc_json_text(each, "name");
        g_autofree char *name =
            *own ? g_strconcat(prefix, own, NULL) : g_strdup_printf("%s%d", prefix, number);
        const cJSON *nested = uc_json(each, "properties");

        add_value(to, name, cJSON_IsObject(list) ? each : nested ? nested : uc_json(each, "value"));
        number++;
    }
}

static void add_value(GArray *to, const char *name, const cJSON *value)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];

    if (cJSON_IsObject(value) || cJSON_IsArray(value)) {
        g_autofree char *prefix = g_strdup_printf("%.200s.", name);

        add_each(to, prefix, value);
    } else if (cJSON_IsNumber(value)) {
        add_property(to, name, g_ascii_formatd(number, sizeof number, "%.15g", value->valuedouble));
    } else {
        add_property(to, name,
                     cJSON_IsString(value)  ? value->valuestring
                     : !cJSON_IsBool(value) ? ""
                     : cJSON_IsTrue(value)  ? "true"
                                            : "false");
    }
}

GArray *tiled_properties(const cJSON *owner)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(tiled_property));

    g_array_set_clear_func(all, free_property);
    add_each(all, "", uc_json(owner, "properties"));
    return all;
}

/* The first of a name is the one that counts. */
void tiled_inherit(GArray *properties, const GArray *from)
{
    for (guint i = 0; i < from->len; i++)
        add_property(properties, g_array_index(from, tiled_property, i).name,
                     g_array_index(from, tiled_property, i).text);
}

bool tiled_same_word(const char *text, const char *word)
{
    for (;; text++, word++) {
        text += strspn(text, "-_ ");
        if (g_ascii_tolower(*text) != *word || !*word)
            return !*text && !*word;
    }
}

const char *tiled_property_of(const GArray *properties, const char *name)
{
    for (guint i = 0; i < properties->len; i++)
        if (tiled_same_word(g_array_index(properties, tiled_property, i).name, name))
            return g_array_index(properties, tiled_property, i).text;
    return NULL;
}

/* Tiled 1.9 called it the class. */
const char *tiled_type(const cJSON *owner)
{
    return uc_json_text(owner, uc_json(owner, "type") ? "type" : "class");
}

/* ---- Objects ---- */

static int pixels(double number)
{
    return (int)floor(fmax(-FAR, fmin(number, FAR)) + 0.5);
}

static void add_point(tiled_object *object, double x, double y)
{
    g_array_append_vals(object->points, (int[]){pixels(x), pixels(y)}, 2);
}

/* In XML they are text. The object becomes the box round them. */
static void add_points(tiled_object *object, const cJSON *shape, double x, double y)
{
    if (cJSON_IsArray(shape))
        EACH_JSON (point, shape)
            add_point(object, x + uc_json_number(point, "x", 0), y + uc_json_number(point, "y", 0));
    for (char *at = (char *)uc_json_text(shape, "points"), *comma; (comma = strchr(at, ','));) {
        const double across = g_ascii_strtod(at, NULL);

        add_point(object, x + across, y + g_ascii_strtod(comma + 1, &at));
    }

    const int *point = (const int *)object->points->data;
    int low[] = {FAR, FAR}, high[] = {-FAR, -FAR};
    for (guint i = 0; i < object->points->len; i++) {
        low[i % 2] = MIN(low[i % 2], point[i]);
        high[i % 2] = MAX(high[i % 2], point[i]);
    }
    if (object->points->len) {
        object->x = low[0];
        object->y = low[1];
        object->width = pixels(high[0] - low[0]);
        object->height = pixels(high[1] - low[1]);
    }
}

/* A template's GID counts from its own tileset, which the map need not have. */
static bool adopt_tile(tiled_map *map, const char *path, const cJSON *entry, uint32_t *gid,
                       uc_reason *why)
{
    const char *unused;
    const cJSON *wanted = tiled_open(map, path, uc_json_text(entry, "source"), &unused, why);
    const uint32_t own_first = tiled_gid(uc_json_number(entry, "firstgid", 1));

    for (guint i = 0; wanted && i < map->tilesets->len; i++) {
        if (g_array_index(map->tilesets, tiled_tileset, i).source == wanted) {
            *gid += g_array_index(map->tilesets, tiled_tileset, i).first - own_first;
            return true;
        }
    }

    g_autoptr(cJSON) added = cJSON_CreateObject();
    const uint32_t first = TILED_GID / 2 + (map->tilesets->len << 16);
    cJSON_AddNumberToObject(added, "firstgid", first);
    cJSON_AddStringToObject(added, "source", uc_json_text(entry, "source"));
    *gid += first - own_first;
    return wanted && tiled_add_tileset(map, path, added, why);
}

/* From a tile object's place to its corner, along one axis. The offset stretches with the tile. */
static double to_corner(double size, int anchor, int offset, int tile_size)
{
    return size * offset / tile_size - size * anchor / 2;
}

static void place(tiled_map *map, tiled_object *object, const cJSON *own, const cJSON *model)
{
#define EITHER(key) (uc_json(own, key) ? own : model)
    const tiled_tile *tile = tiled_tile_of(map, object->gid);
    const double width = uc_json_number(EITHER("width"), "width", tile ? tile->width : 0);
    const double height = uc_json_number(EITHER("height"), "height", tile ? tile->height : 0);
    const double x =
        uc_json_number(own, "x", 0) + object->layer->offset_x - (double)map->left * map->tile_width;
    const double y =
        uc_json_number(own, "y", 0) + object->layer->offset_y - (double)map->top * map->tile_height;
    const cJSON *polygon = uc_json(EITHER("polygon"), "polygon"),
                *text = uc_json(EITHER("text"), "text");

    object->name = uc_json_text(*uc_json_text(own, "name") ? own : model, "name");
    object->type = *tiled_type(own)              ? tiled_type(own)
                   : *tiled_type(model) || !tile ? tiled_type(model)
                                                 : tile->type;
    object->x =
        pixels(tile ? x + to_corner(width, tile->anchor_x, tile->offset_x, tile->width) : x);
    object->y =
        pixels(tile ? y + to_corner(height, tile->anchor_y, tile->offset_y, tile->height) : y);
    object->width = pixels(width);
    object->height = pixels(height);
    add_points(object, polygon ? polygon : uc_json(EITHER("polyline"), "polyline"), x, y);
    if (text)
        add_property(object->properties, "text", uc_json_text(text, "text"));
    if (uc_json_int(EITHER("rotation"), "rotation"))
        add_value(object->properties, "rotation", uc_json(EITHER("rotation"), "rotation"));
    if (tile)
        tiled_inherit(object->properties, tile->properties);
    tiled_inherit(object->properties, object->layer->properties);
#undef EITHER
}

bool tiled_add_objects(tiled_map *map, const char *path, const tiled_layer *layer, uc_reason *why)
{
    EACH_JSON (own, uc_json(layer->source, "objects")) {
        const char *template_path = path;
        const cJSON *template = NULL;

        if (uc_json(own, "template") &&
            !(template = tiled_open(map, path, uc_json_text(own, "template"), &template_path, why)))
            return false;

        const cJSON *model = uc_json(template, "object");
        g_autoptr(GArray) shared = tiled_properties(model);
        tiled_object *object = g_new(tiled_object, 1);
        *object = (tiled_object){
            .layer = layer,
            .gid = tiled_gid(uc_json_number(uc_json(own, "gid") ? own : model, "gid", 0)),
            .points = g_array_new(FALSE, FALSE, sizeof(int)),
            .properties = tiled_properties(own)};
        g_ptr_array_add(map->objects, object);
        tiled_inherit(object->properties, shared);
        if (object->gid && !uc_json(own, "gid") &&
            !adopt_tile(map, template_path, uc_json(template, "tileset"), &object->gid, why))
            return false;
        place(map, object, own, model);
    }
    return true;
}

void tiled_free_object(void *object)
{
    g_array_unref(((tiled_object *)object)->points);
    g_array_unref(((tiled_object *)object)->properties);
    g_free(object);
}
