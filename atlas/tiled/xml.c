/* From Tiled's XML to the tree of its JSON. Attributes stay text. */
#include "atlas/tiled/parts.h"

#include <string.h>

enum { DEPTH_MAX = 100 };

typedef struct builder {
    cJSON *root, *open[DEPTH_MAX];
    const char *names[DEPTH_MAX];
    int depth;
    GString *text;
} builder;

/* The first row that fits counts. An element that none fits is passed over. */
static const struct rule {
    const char *element, *parent;
    enum { MEMBER, IN_LIST, MERGED, GID } becomes;
    const char *key, *type;
} rules[] = {
    {"tileset", "template", MEMBER, NULL, NULL},
    {"object", "template", MEMBER, NULL, NULL},
    {"objectgroup", "tile", MEMBER, NULL, NULL},
    {"tileoffset", NULL, MEMBER, NULL, NULL},
    {"polygon", NULL, MEMBER, NULL, NULL},
    {"polyline", NULL, MEMBER, NULL, NULL},
    {"text", NULL, MEMBER, NULL, NULL},
    {"tile", "tileset", IN_LIST, "tiles", NULL},
    {"tile", NULL, GID, "data", NULL},
    {"tileset", NULL, IN_LIST, "tilesets", NULL},
    {"layer", NULL, IN_LIST, "layers", "tilelayer"},
    {"objectgroup", NULL, IN_LIST, "layers", "objectgroup"},
    {"imagelayer", NULL, IN_LIST, "layers", "imagelayer"},
    {"group", NULL, IN_LIST, "layers", "group"},
    {"object", NULL, IN_LIST, "objects", NULL},
    {"chunk", NULL, IN_LIST, "chunks", NULL},
    {"frame", NULL, IN_LIST, "animation", NULL},
    {"property", NULL, IN_LIST, "properties", NULL},
    {"item", NULL, IN_LIST, "properties", NULL},
    {"properties", NULL, MERGED, NULL, NULL},
    {"animation", NULL, MERGED, NULL, NULL},
    {"data", NULL, MERGED, NULL, NULL},
    {"image", NULL, MERGED, NULL, NULL},
    {0},
};

static cJSON *list_in(cJSON *parent, const char *key)
{
    cJSON *list = uc_json(parent, key);

    return list ? list : cJSON_AddArrayToObject(parent, key);
}

static void add_attributes(cJSON *to, const char *element, const char **names, const char **values)
{
    for (; *names; names++, values++) {
        if (!g_str_equal(element, "image"))
            cJSON_AddStringToObject(to, *names, *values);
        else if (g_str_equal(*names, "source") || g_str_equal(*names, "trans"))
            cJSON_AddStringToObject(to, **names == 's' ? "image" : "transparentcolor", *values);
    }
}

static cJSON *make_node(builder *self, const char *element, const char *first_value)
{
    cJSON *parent = self->open[self->depth - 1], *node;
    const struct rule *rule = rules;

    while (rule->element &&
           (!g_str_equal(rule->element, element) ||
            (rule->parent && !g_str_equal(rule->parent, self->names[self->depth - 1]))))
        rule++;
    if (rule->becomes == MERGED || !parent)
        return parent;
    if (rule->becomes == GID) {
        cJSON_AddItemToArray(
            list_in(parent, rule->key),
            cJSON_CreateNumber(first_value ? g_ascii_strtod(first_value, NULL) : 0));
        return NULL;
    }
    if (rule->becomes == MEMBER)
        return rule->element && !uc_json(parent, element) ? cJSON_AddObjectToObject(parent, element)
                                                          : NULL;
    cJSON_AddItemToArray(list_in(parent, rule->key), node = cJSON_CreateObject());
    if (rule->type)
        cJSON_AddStringToObject(node, "type", rule->type);
    return node;
}

static void begin(GMarkupParseContext *context, const char *element, const char **names,
                  const char **values, void *shared, GError **error)
{
    builder *self = shared;
    cJSON *node;

    if (self->depth == DEPTH_MAX || (self->depth == 0 && self->root) ||
        g_strv_length((char **)names) > DEPTH_MAX) {
        g_set_error(error, G_MARKUP_ERROR, 0, "too much");
        return;
    }
    if (self->depth == 0)
        cJSON_AddStringToObject(node = self->root = cJSON_CreateObject(), "type", element);
    else
        node = make_node(self, element, *values);
    if (node)
        add_attributes(node, element, names, values);
    g_string_truncate(self->text, 0);
    self->names[self->depth] = g_markup_parse_context_get_element(context);
    self->open[self->depth++] = node;
}

static void end(GMarkupParseContext *context, const char *element, void *shared, GError **error)
{
    builder *self = shared;
    cJSON *node = self->open[--self->depth];
    const char *key = g_str_equal(element, "data") || g_str_equal(element, "chunk") ? "data"
                      : g_str_equal(element, "text")                                ? "text"
                                                                                    : "value";

    (void)context, (void)error;
    if (node && self->text->str[strspn(self->text->str, " \t\r\n")] && !uc_json(node, key))
        cJSON_AddStringToObject(node, key, self->text->str);
    g_string_truncate(self->text, 0);
}

static void take_text(GMarkupParseContext *context, const char *text, gsize length, void *shared,
                      GError **error)
{
    (void)context, (void)error;
    g_string_append_len(((builder *)shared)->text, text, (gssize)length);
}

cJSON *tiled_parse_xml(const char *text, size_t size, uc_reason *why)
{
    static const GMarkupParser parser = {begin, end, take_text, NULL, NULL};
    g_autoptr(GString) gathered = g_string_new("");
    builder self = {.text = gathered};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &self, NULL);
    int line;

    if (size <= UC_JSON_SIZE_MAX &&
        g_markup_parse_context_parse(context, text, (gssize)size, NULL) &&
        g_markup_parse_context_end_parse(context, NULL) && self.root)
        return self.root;
    cJSON_Delete(self.root);
    g_markup_parse_context_get_position(context, &line, NULL);
    uc_refuse(why, "line %d: it is not XML in UTF-8, of under 64 MB; save it again from Tiled",
              line);
    return NULL;
}
