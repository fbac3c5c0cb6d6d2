/* Writes sprites as a C header. They go by way of the file and its loader, so the code that a game
 * compiles in has passed the same checks as any that it loads. */
#include <string.h>

#include "tools/sprite/sheet.h"
#include "tools/tool.h"

enum { BYTES_A_LINE = 16, COLORS_A_LINE = 6 };

typedef struct source {
    GString *text;
    GHashTable *names; /* each identifier so far, and the file that it came from */
} source;

/* Keywords of any of our compilers, their predefined macros, and what <unchain/planar.h> brings. */
static bool is_reserved(const char *name)
{
    static const char reserved[] =
        " asm auto bool break case char const continue default do double else enum extern false far"
        " float for goto huge if inline int interrupt long main near register restrict return short"
        " signed sizeof static struct switch true typedef union unsigned void volatile while"
        " cdecl fortran i386 linux pascal typeof unix max_align_t ptrdiff_t size_t wchar_t ";
    g_autofree char *word = g_strconcat(" ", name, " ", NULL);

    return strstr(reserved, word) ||
           g_regex_match_simple("^uc_|^u?int(_least|_fast)?([0-9]+|ptr|max)_t$", name, 0, 0);
}

/* A file's name as an identifier. Nothing else of a path reaches the C. */
static char *name_for(const char *path)
{
    g_autofree char *base = g_path_get_basename(path);
    char *dot = strrchr(base, '.');
    g_autofree char *name = g_ascii_strdown(base, dot ? dot - base : -1);

    g_strcanon(name, G_CSET_a_2_z G_CSET_DIGITS, '_');
    return g_strconcat(g_ascii_isalpha(*name) && !is_reserved(name) ? "" : "sprite_", name, NULL);
}

/* Returns name + suffix, in capitals if the suffix is. It lasts as long as `out`. */
static const char *declare(source *out, const char *name, const char *suffix, const char *path)
{
    g_autofree char *joined = g_strconcat(name, suffix, NULL);
    char *full =
        *suffix && g_ascii_isupper(suffix[1]) ? g_ascii_strup(joined, -1) : g_strdup(joined);
    const char *owner = g_hash_table_lookup(out->names, full);

    if (owner)
        fail("%s: it and %s would both be `%s` in C; rename one", path, owner, full);
    g_hash_table_insert(out->names, full, (void *)path);
    return full;
}

static void write_palette(source *out, const uc_sheet *sheet, const char *name, const char *path)
{
    const char *count = declare(out, name, "_COLORS", path);
    const char *palette = declare(out, name, "_palette", path);

    g_string_append_printf(out->text,
                           "/* uc_palette_set(%s, 0, %s); */\n"
                           "enum { %s = %d };\n"
                           "static const uc_color %s[%s] = {",
                           palette, count, count, sheet->color_count, palette, count);
    for (int i = 0; i < sheet->color_count; i++)
        g_string_append_printf(out->text, "%s{%d, %d, %d},", i % COLORS_A_LINE ? " " : "\n    ",
                               sheet->colors[i].r, sheet->colors[i].g, sheet->colors[i].b);
    g_string_append(out->text, "\n};\n");
}

/* Each frame has an array of its own, since a 16-bit compiler takes none over 64 KB. Returns the
 * sprite's initialiser. */
static char *write_code(source *out, uc_sprite sprite, const char *name, int frame,
                        const char *path)
{
    g_autofree char *suffix = g_strdup_printf("_code_%d", frame);
    const char *code = declare(out, name, suffix, path);

    g_string_append_printf(out->text, "\nstatic const uint8_t %s[] = {", code);
    for (size_t i = 0; i < sprite.size; i++)
        g_string_append_printf(out->text, "%s0x%02X,", i % BYTES_A_LINE ? " " : "\n    ",
                               sprite.code[i]);
    g_string_append(out->text, "\n};\n");
    return g_strdup_printf("{%d, %d, 0, 0, %s, sizeof %s, NULL}", sprite.width, sprite.height, code,
                           code);
}

static void write_image(source *out, const uc_sheet *sheet, int first, int frames, const char *name,
                        const char *path)
{
    g_auto(GStrv) values = g_new0(char *, (size_t)frames + 1);

    declare(out, name, "", path);
    for (int i = 0; i < frames; i++)
        values[i] = write_code(out, uc_sheet_sprite(sheet, first + i), name, i, path);
    if (frames == 1) {
        g_string_append_printf(out->text, "static const uc_sprite %s = %s;\n", name, values[0]);
        return;
    }

    const char *count = declare(out, name, "_FRAMES", path);
    g_autofree char *list = g_strjoinv(",\n    ", values);
    g_string_append_printf(out->text,
                           "\nenum { %s = %d };\nstatic const uc_sprite %s[%s] = {\n    %s,\n};\n",
                           count, frames, name, count, list);
}

GString *sheet_as_source(const uc_image *images, char *const *paths, int count, const char *output)
{
    g_autoptr(GString) file = sheet_as_file(images, count);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *title = name_for(output);
    source out = {g_string_new(""), names};
    const char *guard = declare(&out, title, "_SPRITES_H", output);
    uc_sheet sheet;
    uc_error error;

    if (!uc_sheet_load(&sheet, file->str, file->len, &error))
        fail("%s: %s", output, error.cause);
    g_string_printf(out.text,
                    "/* Made by `unchain sprite`. Change the art, not this file. */\n"
                    "#ifndef %s\n#define %s\n\n#include <unchain/planar.h>\n\n",
                    guard, guard);
    write_palette(&out, &sheet, title, output);
    for (int i = 0, first = 0; i < count; first += images[i++].frame_count) {
        g_autofree char *name = name_for(count == 1 ? output : paths[i]);

        write_image(&out, &sheet, first, images[i].frame_count, name, paths[i]);
    }
    return g_string_append(out.text, "\n#endif\n");
}
