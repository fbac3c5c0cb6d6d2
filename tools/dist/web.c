#include "tools/dist/web.h"

#include "tools/build/cache.h"

#include <glib/gstdio.h>
#include <string.h>

#define EMULATOR "emulators@8.4.2"
#define TARBALL  "emulators-8.4.2.tgz"
#define SHA512                                                                                     \
    "oH6c89mcBF3TUABu31cVT0YSMHmTMMTQWgANNQ/+jNcJ0jHV68Ql5x1gZ+Csb7BUS+iCkY1pCVYbp09QDa+fMA=="

/* ---- The emulator ---- */

static bool is_the_one(const char *path)
{
    g_autofree char *bytes = NULL;
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA512);
    guint8 digest[64];
    gsize size;

    if (!g_file_get_contents(path, &bytes, &size, NULL))
        return false;
    g_checksum_update(sum, (const guchar *)bytes, (gssize)size);
    g_checksum_get_digest(sum, digest, &(gsize){sizeof digest});

    g_autofree char *spelled = g_base64_encode(digest, sizeof digest);
    return g_str_equal(spelled, SHA512);
}

static bool runs_quietly(const char *folder, const char *const *line)
{
    int status;

    return g_spawn_sync(folder, (char **)line, NULL,
                        G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL,
                        NULL, &status, NULL) &&
           status == 0;
}

static void download(const char *to)
{
    g_autofree char *npm = find_tool("npm", "npm"), *bytes = NULL;
    g_autofree char *got = g_build_filename(scratch_folder(), TARBALL, NULL);
    gsize size;

    if (!runs_quietly(scratch_folder(),
                      (const char *const[]){npm, "pack", "--fetch-retries=1", EMULATOR, NULL}))
        fail("the emulator could not be downloaded; see why with: npm pack " EMULATOR);
    if (!is_the_one(got) || !g_file_get_contents(got, &bytes, &size, NULL))
        fail("npm's " EMULATOR
             " does not have the checksum that it should; check npm's registry setting");
    save_file(to, bytes, size);
}

static void unpack_emulator(void)
{
    g_autofree char *kept = cache_path(EMULATOR, ".tgz"), *tar = find_tool("tar", "tar");

    if (!is_the_one(kept))
        download(kept);
    if (!runs_quietly(scratch_folder(),
                      (const char *const[]){tar, "xzf", kept, "package/LICENSE",
                                            "package/dist/emulators.js", "package/dist/wdosbox.js",
                                            "package/dist/wdosbox.wasm", NULL}))
        fail("%s cannot be unpacked; check that there is room for temporary files", kept);
}

/* ---- The site ---- */

static void add(manifest *contents, const char *name, const char *folder, const char *path)
{
    words_add(contents->names, name, NULL);
    g_ptr_array_add(contents->paths, g_build_filename(folder, path, NULL));
}

/* The title goes in last, so that nothing in it is taken for a blank. */
static void write_page(const char *templates, const web_game *game)
{
    g_autofree char *from = g_build_filename(templates, "index.html", NULL), *text = NULL;
    g_autofree char *to = g_build_filename(scratch_folder(), "index.html", NULL);
    g_autofree char *valid = g_utf8_make_valid(game->title, -1),
                    *title = g_markup_escape_text(valid, -1);
    g_autofree char *cycles =
        g_strdup_printf("%d", game->pc->cycles ? game->pc->cycles : DOSBOX_CYCLES);

    if (!g_file_get_contents(from, &text, NULL, NULL))
        fail("%s is missing; install Unchain again", from);

    g_autoptr(GString) page = g_string_new(text);
    g_string_replace(page, "@CYCLES@", cycles, 0);
    g_string_replace(page, "@MACHINE@", game->pc->machine ? game->pc->machine : DOSBOX_SVGA, 0);
    g_string_replace(page, "@EXE@", game->exe, 0);
    g_string_replace(page, "@TITLE@", title, 0);
    save_file(to, page->str, page->len);
}

void wrap_for_web(manifest *contents, const web_game *game)
{
    g_autofree char *templates = own_path("share/unchain/web");
    g_autofree char *moved = g_build_filename(scratch_folder(), "game.zip", NULL);

    unpack_emulator();
    write_page(templates, game);
    g_rename(game->zip, moved);
    g_ptr_array_set_size(contents->names, 0);
    g_ptr_array_set_size(contents->paths, 0);
    add(contents, "index.html", scratch_folder(), "index.html");
    add(contents, "player.js", templates, "player.js");
    add(contents, "game.zip", scratch_folder(), "game.zip");
    add(contents, "emulators.js", scratch_folder(), "package/dist/emulators.js");
    add(contents, "wdosbox.js", scratch_folder(), "package/dist/wdosbox.js");
    add(contents, "wdosbox.wasm", scratch_folder(), "package/dist/wdosbox.wasm");
    add(contents, "EMULATOR.txt", templates, "EMULATOR.txt");
    add(contents, "EMULATOR-LICENSE.txt", scratch_folder(), "package/LICENSE");
    notice("the zip has an emulator under the GPL 2; EMULATOR.txt says what that asks of whoever "
           "uploads it");
}
