/* Describes the files that `unchain run` reads and writes. */
#include "pc/host/script.h"
#include "tools/art/describe.h"

#include <string.h>

static void refuse_picture(const subject *file)
{
    if (file->png)
        fail("%s: it holds no picture; leave out --png", file->path);
}

void describe_keys(const subject *file)
{
    uc_script script;
    uc_script_error error;

    refuse_picture(file);
    if (!uc_script_parse(&script, (const char *)file->data, file->size, &error))
        fail("%s%s", file->path, error.text);
    printf("%s: keys file, %zu event%s", file->path, script.count, plural((long)script.count));
    if (script.count)
        printf(", frames %u to %u", script.inputs[0].frame, script.inputs[script.count - 1].frame);
    putchar('\n');
    for (size_t i = 0; i < script.count; i++) {
        fputs("  ", stdout);
        uc_script_print(stdout, &script.inputs[i]);
    }
    uc_script_free(&script);
}

void describe_hashes(const subject *file)
{
    g_auto(GStrv) lines = g_strsplit((const char *)file->data, "\n", 0);
    g_autoptr(GHashTable) pictures = g_hash_table_new(g_str_hash, g_str_equal);
    int frames = 0;

    refuse_picture(file);
    for (char **line = lines; *line; line++) {
        char *hash = strchr(g_strstrip(*line), ' ');

        if (hash) {
            g_hash_table_add(pictures, hash);
            frames++;
        }
    }
    printf("%s: frame hashes, %d frame%s, %u distinct\n", file->path, frames, plural(frames),
           g_hash_table_size(pictures));
}
