/* unchain sound: a folder of effects and music, as a header and the C file beside it. */
#include "tools/sound/file.h"

#include <stdio.h>
#include <string.h>

/* "Menu/Big Boom.wav" is sound_menu_big_boom. */
static char *identifier_of(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, strrchr(name, '.') - name);

    return g_strconcat("sound_", g_strcanon(lower, G_CSET_a_2_z G_CSET_DIGITS, '_'), NULL);
}

/* Paths, by their identifiers. */
static GTree *find_sounds(const char *folder)
{
    g_auto(GStrv) names = list_files(folder);
    GTree *sounds = g_tree_new_full((GCompareDataFunc)(void (*)(void))strcmp, NULL, g_free, g_free);

    for (char **name = names; *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);

        if (!uc_sound_is_named(path)) {
            notice("%s is left out, since it is no kind of sound that can be read", path);
            continue;
        }

        char *identifier = identifier_of(*name);
        const char *other = g_tree_lookup(sounds, identifier);
        if (other)
            fail("%s and %s would both be %s; rename one", other, path, identifier);
        g_tree_insert(sounds, identifier, g_steal_pointer(&path));
    }
    return sounds;
}

static gboolean add_to_stamp(void *identifier, void *path, void *stamp)
{
    g_autoptr(GBytes) bytes = read_sound(path);

    g_checksum_update(stamp, identifier, (gssize)strlen(identifier) + 1);
    g_checksum_update(stamp, (const guchar *)strrchr(path, '.'), -1);
    g_checksum_update(stamp, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    return FALSE;
}

/* The first line of both outputs, which changes when anything that they are made of does. */
static char *banner_for(GTree *sounds)
{
    g_autoptr(GChecksum) stamp = g_checksum_new(G_CHECKSUM_SHA1);

    g_tree_foreach(sounds, add_to_stamp, stamp);
    return g_strdup_printf("/* Made by unchain sound " UNCHAIN_VERSION "; do not edit. %s */\n",
                           g_checksum_get_string(stamp));
}

static bool begins_with(const char *path, const char *banner)
{
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : NULL;
    char line[128];
    const bool same = file && fgets(line, sizeof line, file) && strcmp(line, banner) == 0;

    if (file)
        fclose(file);
    return same;
}

typedef struct texts {
    GString *header, *source;
} texts;

static gboolean add_sound(void *identifier, void *path, void *context)
{
    const texts *out = context;
    uc_compiled_sound sound = compile_sound(path);

    uc_compiled_sound_print(&sound, identifier, out->header, out->source);
    uc_compiled_sound_free(&sound);
    return FALSE;
}

static void save(const char *path, const GString *text)
{
    g_autofree char *folder = g_path_get_dirname(path);

    g_mkdir_with_parents(folder, 0777);
    save_file(path, text->str, text->len);
}

static void write_both(GTree *sounds, const char *banner, const char *header_path,
                       const char *source_path)
{
    g_autofree char *guard = g_compute_checksum_for_string(G_CHECKSUM_SHA1, banner, -1);
    g_autoptr(GString) header = g_string_new(banner);
    g_autoptr(GString) source = g_string_new(banner);

    g_string_append_printf(
        header,
        "#ifndef UC_SOUNDS_%.8s\n#define UC_SOUNDS_%.8s\n\n#include <unchain/sound.h>\n\n"
        "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n",
        guard, guard);
    g_string_append(source, "#include <unchain/sound.h>\n");
    g_tree_foreach(sounds, add_sound, &(texts){header, source});
    g_string_append(header, "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n");
    save(source_path, source);
    save(header_path, header);
}

static int sound(int argc, char **argv)
{
    static char *header;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &header,
         "The header; the data goes in NAME_data.c", "NAME.h"},
        {0},
    };

    parse_options(&sound_command, options, &argc, &argv);
    if (argc != 2 || !header || !g_regex_match_simple("\\.[hH]$", header, G_REGEX_RAW, 0))
        fail_usage(&sound_command, "name one folder of sounds, and a header with -o");
    if (!g_file_test(argv[1], G_FILE_TEST_IS_DIR))
        fail("%s: there is no such folder; check the name", argv[1]);

    g_autofree char *source = g_strdup_printf("%.*s_data.c", (int)strlen(header) - 2, header);
    g_autoptr(GTree) sounds = find_sounds(argv[1]);
    g_autofree char *banner = banner_for(sounds);
    claim_output(&sound_command, "-o", header);
    claim_output(&sound_command, "-o", source);
    if (!begins_with(header, banner) || !begins_with(source, banner))
        write_both(sounds, banner, header, source);
    return EXIT_DONE;
}

const command sound_command = {"sound", "DIR -o NAME.h",
                               "Compile a folder of effects and music to C",
                               "unchain sound sound -o build/sound.h", sound};
