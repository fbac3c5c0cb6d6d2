#include "bench/atlas/freedoom.h"

#include <glib/gstdio.h>

#define WORKSHOP BINARY_DIR "/bench/atlas/work"

static char *output_of(char **command)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *complaint = NULL;
    char *output = NULL;
    int status;

    if (!g_spawn_sync(NULL, command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &complaint,
                      &status, &error) ||
        !g_spawn_check_wait_status(status, &error))
        g_error("%s: %s\n%s", command[0], error->message, complaint ? complaint : "");
    return output;
}

void execute(void *command)
{
    g_free(output_of(command));
}

void execute_aloud(void *command)
{
    g_autofree char *output = output_of(command);

    fputs(output, stdout);
}

/* Into one folder, under names that glue can tell apart: it drops all but letters and digits. */
static void gather(const char *game, const char *kind)
{
    g_autofree char *folder = g_build_filename(game, kind, NULL);
    g_autoptr(GDir) list = g_dir_open(folder, 0, NULL);

    for (const char *name; (name = g_dir_read_name(list));) {
        g_autofree char *plain = g_uri_escape_string(name, NULL, FALSE);
        g_autofree char *from = g_build_filename(folder, name, NULL);
        g_autofree char *to =
            g_strconcat("gathered/", game, kind, g_strdelimit(plain, "%", 'x'), NULL);

        g_rename(from, to);
    }
}

static void extract(const char *game)
{
    g_autofree char *wad = g_strconcat("/usr/share/games/doom/", game, ".wad", NULL);
    g_autofree char *main_wad = g_strconcat(game, "/doom2.wad", NULL); /* for its palette */

    g_mkdir(game, 0777);
    execute(COMMAND("ln", "-s", wad, main_wad));
    execute(COMMAND("/usr/games/deutex", "-doom2", game, "-dir", game, "-sprites", "-patches",
                    "-xtract", wad));
    gather(game, "sprites");
    gather(game, "patches");
}

void enter_workshop(void)
{
    if (g_mkdir_with_parents(WORKSHOP, 0777) || g_chdir(WORKSHOP))
        g_error("cannot enter " WORKSHOP);
    if (g_file_test("art", G_FILE_TEST_IS_DIR))
        return;
    execute(COMMAND("rm", "-rf", "gathered", "freedoom1", "freedoom2"));
    g_mkdir("gathered", 0777);
    extract("freedoom1");
    extract("freedoom2");
    g_rename("gathered", "art");
}
