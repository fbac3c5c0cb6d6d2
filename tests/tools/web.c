/* `unchain dist --web`, played in headless Chromium by web.cjs. */
#include "tests/support/support.h"

#include <stdio.h>

/* The top half is the colour of how often it has been run, which it saves. The bottom half is blue,
 * or green while Space is held, or red while the mouse is pressed on the right. */
static const char game[] =
    "#include <stdio.h>\n#include <unchain/unchain.h>\n"
    "int main(void) { FILE *file = fopen(\"RUNS\", \"rb\"); int runs = file ? getc(file) : 0;\n"
    "  file = fopen(\"RUNS\", \"wb\"); putc(runs + 1, file); fclose(file); uc_bios_mode(0x13);\n"
    "  while (!uc_key_held(UC_KEY_ESCAPE)) { uc_mouse m = uc_mouse_read(); bool space = "
    "uc_key_held(UC_KEY_SPACE);\n"
    "    uc_wait_retrace(); uc_vram_fill(0, (uint8_t)(14 + runs), 32000);\n"
    "    uc_vram_fill(32000, space ? 2 : m.buttons == 1 && m.x > 200 ? 4 : 1, 32000);\n"
    "    uc_out(0x43, 0xB6); uc_out(0x42, 0); uc_out(0x42, 9); uc_out(0x61, space ? 3 : 0); } }\n";

static bool has(const char *program)
{
    g_autofree char *path = g_find_program_in_path(program);

    if (!path)
        printf("skipped: this needs %s\n", program);
    return path;
}

static void a_failed_download_is_one_line(void **state)
{
    g_autofree char *here = g_get_current_dir();
    g_autofree char *path = g_strconcat("PATH=", here, "/bin:", g_getenv("PATH"), NULL);
    g_autofree char *cache = g_strconcat("XDG_CACHE_HOME=", here, "/cache", NULL);

    (void)state;
    write_text("g/main.c", game);
    write_text("bin/npm", "#!/bin/sh\necho many; echo lines >&2; exit 1\n");
    assert_succeeded(run("chmod", "+x", "bin/npm"));
    assert_refused(run("env", path, cache, UNCHAIN, "dist", "--web", "g"), 1,
                   "could not be downloaded");
    write_text("bin/npm", "#!/bin/sh\necho other >emulators-8.4.2.tgz\n");
    assert_succeeded(run("chmod", "+x", "bin/npm"));
    assert_refused(run("env", path, cache, UNCHAIN, "dist", "--web", "g"), 1, "checksum");
    assert_false(g_file_test("g-web.zip", G_FILE_TEST_EXISTS));
}

static void the_page_plays_the_game(void **state)
{
    (void)state;
    if (!has("npm") || !has("chromium"))
        skip();
    write_text("g/main.c", game);
    write_text("g/unchain.ini", "title = </title><script>alert(1)</script> & @EXE@\n");
    assert_succeeded(run("npm", "install", "--silent", "--no-save", "--prefix", (BINARY_DIR "/npm"),
                         "playwright-core@1"));
    assert_succeeded(run(UNCHAIN, "dist", "--web", "g"));
    assert_succeeded(run("unzip", "-q", "g-web.zip", "-d", "site"));

    const outcome result = run("env", "NODE_PATH=" BINARY_DIR "/npm/node_modules", "node",
                               SOURCE_DIR "/tests/tools/web.cjs", "site");
    assert_succeeded(result);
    assert_string_equal(result.out, "</title><script>alert(1)</script> & @EXE@\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(a_failed_download_is_one_line),
                                       scratch_test(the_page_plays_the_game)};

    return has("dosbox") && has("nasm") ? cmocka_run_group_tests(tests, NULL, NULL) : EXIT_SKIPPED;
}
