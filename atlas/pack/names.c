/* What a file's name says about its image, and what the pages are called. */
#include "atlas/pack/job.h"

#include <string.h>

const char *name_flaw(const char *name)
{
    enum { BYTE_ORDER_MARK = 0xFEFF };

    if (!*name)
        return "is empty";
    if (!g_utf8_validate(name, -1, NULL))
        return "is not UTF-8";
    if (strchr(name, ':'))
        return "has a colon";
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);

        if (g_unichar_iscntrl(c) || c == BYTE_ORDER_MARK)
            return "has a control character";
        if (g_unichar_isspace(c) && (at == name || !*g_utf8_next_char(at)))
            return "begins or ends with a space";
    }
    return NULL;
}

static char *last_part(char *path)
{
    char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

static bool parse_number(const char *text, size_t length, guint64 min, guint64 max, int *number)
{
    g_autofree char *digits = g_strndup(text, length);
    guint64 value;

    if (!g_ascii_string_to_unsigned(digits, 10, min, max, &value, NULL))
        return false;
    *number = (int)value;
    return true;
}

static bool parse_layer(const char *tag, size_t length, int *layer_number)
{
    static const char *const tags[LAYER_COUNT] = {
        [LAYER_NORMAL] = "Normal", [LAYER_DEPTH] = "Depth"};

    for (int i = LAYER_NORMAL; i < LAYER_COUNT; i++) {
        if (length == strlen(tags[i]) && !g_ascii_strncasecmp(tag, tags[i], length)) {
            *layer_number = i;
            return true;
        }
    }
    return false;
}

/* Takes #Normal, #Depth and #16x16 out of a name, and leaves any other # alone. */
static void take_tags(char *name, int *layer_number, uc_import *grid)
{
    for (char *mark = name; (mark = strchr(mark, '#'));) {
        char *tag = mark + 1;
        size_t length = strcspn(tag, "#_.");

        if (parse_layer(tag, length, layer_number) || uc_parse_grid(tag, length, grid))
            memmove(mark, tag + length, strlen(tag + length) + 1);
        else
            mark++;
    }
}

/* Returns the layer. The name keeps its index for now, since siblings are matched with it. */
static int parse_path(const char *relative, source *into)
{
    char *base = last_part(into->name = g_strdup(relative));
    int layer_number = LAYER_COLOR;

    *strrchr(base, '.') = '\0';
    take_tags(base, &layer_number, &into->grid);
    if ((into->nine_patch = g_str_has_suffix(base, ".9")))
        *strrchr(base, '.') = '\0';
    return layer_number;
}

static failure take_index(source *self)
{
    char *base = last_part(self->name), *mark = strrchr(base, '_');
    const char *flaw;

    self->index = -1;
    if (mark && mark > base &&
        parse_number(mark + 1, strlen(mark + 1), 0, INT32_MAX, &self->index)) {
        self->animation = g_strdup(self->name);
        *mark = '\0';
    }
    if ((flaw = name_flaw(*base ? self->name : "")))
        return fault(self->paths[LAYER_COLOR], "an atlas cannot hold a name that %s; rename it",
                     flaw);
    return NULL;
}

static failure add_input(job *self, GHashTable *by_name, const input *file)
{
    source parsed = {0};
    int layer_number = parse_path(file->relative, &parsed);
    source *found = g_hash_table_lookup(by_name, parsed.name);

    if (found) {
        g_free(parsed.name);
    } else {
        found = g_memdup2(&parsed, sizeof parsed);
        g_ptr_array_add(self->sources, found);
        g_hash_table_insert(by_name, found->name, found);
    }
    if (found->paths[layer_number])
        return fault(file->path, "%s has the same name in the atlas; rename one",
                     found->paths[layer_number]);
    found->paths[layer_number] = file->path;
    if (layer_number == LAYER_COLOR) {
        found->nine_patch = parsed.nine_patch;
        found->grid = parsed.grid;
    } else if (self->to_c) {
        return fault(file->path, "C holds no parallel pages; move it, or pack to an .atlas");
    }
    return NULL;
}

failure name_sources(job *self)
{
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    failure error = NULL;

    for (guint i = 0; !error && i < self->inputs->len; i++) {
        const input *file = &g_array_index(self->inputs, input, i);

        if (file->kind == PLAIN_IMAGE)
            error = add_input(self, by_name, file);
        self->result->image_count += file->kind == PLAIN_IMAGE;
    }
    for (guint i = 0; !error && i < self->sources->len; i++) {
        source *image = self->sources->pdata[i];
        const char *sibling = image->paths[image->paths[LAYER_NORMAL] ? LAYER_NORMAL : LAYER_DEPTH];

        error = image->paths[LAYER_COLOR]
                    ? take_index(image)
                    : fault(sibling, "it is the sibling of no image; add %s", image->name);
    }
    self->plain_count = self->sources->len;
    return error;
}

failure name_newcomer(const input *file, source *into)
{
    into->paths[LAYER_COLOR] = file->path;
    if (parse_path(file->relative, into) != LAYER_COLOR)
        return fault(
            file->path,
            "a #Normal or #Depth sibling must be a PNG, BMP, PCX or GIF; export it as one");
    return take_index(into);
}

/* game.p00 to game.pzz, so that the whole stem is kept within 8.3. */
static char *lz4_name(const char *stem, int page, int layer_number)
{
    GString *name = g_string_new("");

    for (; page || name->len < 2; page /= 36)
        g_string_prepend_c(name, "0123456789abcdefghijklmnopqrstuvwxyz"[page % 36]);
    g_string_prepend_c(name, "pnd"[layer_number]);
    g_string_prepend_c(name, '.');
    return g_string_free(g_string_prepend(name, stem), FALSE);
}

/* game.png, game-2.png, game-n.png, game-n2.png. A stem that fits 8.3 only without the suffix ends
 * in part of its hash instead, so that level01 and level02 do not come to the same name. */
static char *png_name(const char *stem, int page, int layer_number)
{
    static const char *const letters[LAYER_COUNT] = {"", "n", "d"};
    g_autofree char *suffix =
        page ? g_strdup_printf("-%s%d", letters[layer_number], page + 1)
             : g_strconcat(layer_number ? "-" : "", letters[layer_number], NULL);
    int length = (int)strlen(stem), room = 8 - (int)strlen(suffix);

    if (length <= room || length > 8 || !g_str_is_ascii(stem))
        return g_strconcat(stem, suffix, ".png", NULL);

    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, stem, -1);
    int digits = MIN(room, 4);

    return g_strdup_printf("%.*s%.*s%s.png", room - digits, stem, digits, hash, suffix);
}

char *page_name(const job *self, uc_pack_format format, int page, int layer_number)
{
    const char *stem = self->to_c ? "page" : self->stem;

    return (format == UC_PACK_PNG ? png_name : lz4_name)(stem, page, layer_number);
}
