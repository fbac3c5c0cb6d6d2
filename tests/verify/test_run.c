/* `unchain run --dos`. */
#include "both.h"

#include <glib/gstdio.h>

#include "pc/host/script.h"

#define run_dos(...)  run(UNCHAIN, "run", "--dos", "--headless", __VA_ARGS__)
#define run_host(...) run(UNCHAIN, "run", "--headless", __VA_ARGS__)

static int build_programs(void **state)
{
    (void)state;
    build_both("conduct");
    return 0;
}

static void assert_same_files(const char *one, const char *other)
{
    assert_succeeded(run("cmp", one, other));
}

static void it_returns_output_and_exit_code(void **state)
{
    (void)state;
    write_text("data.txt", "from a file\n");
    const outcome result = run_dos("conduct.exe", "--", "tell", "a b", "", "%PATH%", "<x>|y",
                                   "say \"hi\"", "C:\\my dir\\", "a\\b");
    assert_int_equal(result.status, 42);
    assert_string_equal(result.out, "[a b]\n[]\n[%PATH%]\n[<x>|y]\n[say \"hi\"]\n[C:\\my dir\\]\n"
                                    "[a\\b]\nfrom a file\n");
    assert_string_equal(result.err, "to stderr\n");
}

static void names_stay_names(void **state)
{
    const char *folder = "a \"b\" 'c' %d%\nexit\n[sdl] \xC3\xA9", *name = "> \"my\" game.exe";

    (void)state;
    assert_int_equal(g_mkdir(folder, 0777), 0);
    assert_int_equal(g_chdir(folder), 0);
    assert_succeeded(run("cp", "../conduct.exe", name));
    write_text("data.txt", "found\n");

    g_autofree char *here = g_get_current_dir();
    g_autofree char *scratch = g_strconcat("TMPDIR=", here, NULL);
    const outcome result =
        run("env", scratch, UNCHAIN, "run", "--dos", "--headless", name, "--", "tell");
    assert_int_equal(g_chdir(".."), 0);
    assert_int_equal(result.status, 42);
    assert_string_equal(result.out, "found\n");
}

static void every_key_and_the_mouse_arrive_as_on_the_host(void **state)
{
    g_autoptr(GString) keys = g_string_new("3 mouse 1 1 1\n4 mouse 318 198 2\n5 mouse 999 999 1\n"
                                           "6 mouse 77 33 3\n7 mouse 77 33 0\n"
                                           "8 down Left Ctrl\n8 press F9\n9 up Left Ctrl\n");
    int count = 0;

    (void)state;
    for (int key = 1; key < 256; key++)
        if (*uc_key_name((uc_key)key))
            g_string_append_printf(keys, "%d press %s\n", 10 + count++ / 3,
                                   uc_key_name((uc_key)key));
    assert_true(count >= 99);
    write_text("all.keys", keys->str);

    g_autofree char *host =
        g_strdup(run_host("--keys", "all.keys", "./conduct", "--", "echo-input").out);
    const outcome dos = run_dos("--keys", "all.keys", "conduct.exe", "--", "echo-input");
    assert_succeeded(dos);
    assert_contains(dos.out, "6 mouse 77 33 3\n");
    assert_string_equal(dos.out, host);
}

static void shots_and_hashes_are_the_hosts(void **state)
{
    (void)state;
    assert_succeeded(run_host("--frames", "9", "--shot", "host.png", "--hashes", "host.txt",
                              "./conduct", "--", "never-end"));
    assert_succeeded(run_dos("--frames", "9", "--shot", "dos.png", "--hashes", "dos.txt",
                             "conduct.exe", "--", "never-end"));
    assert_same_files("host.png", "dos.png");
    assert_same_files("host.txt", "dos.txt");

    write_text("modes.keys", "5 press b\n8 press c\n12 press d\n");
    assert_succeeded(run_host("--frames", "14", "--keys", "modes.keys", "--shot", "host.png",
                              "./conduct", "--", "change-modes"));
    assert_succeeded(run_dos("--frames", "14", "--keys", "modes.keys", "--shot", "dos.png",
                             "conduct.exe", "--", "change-modes"));
    assert_same_files("host.png", "dos.png");

    assert_succeeded(run_host("--shot", "host.png", "./conduct", "--", "draw-and-leave"));
    assert_succeeded(run_dos("--shot", "dos.png", "conduct.exe", "--", "draw-and-leave"));
    assert_same_files("host.png", "dos.png");
}

static void a_program_that_never_waits_gets_frames_from_the_clock(void **state)
{
    (void)state;
    write_text("one.keys", "5 press Space\n");
    assert_succeeded(run_host("--frames", "99", "--keys", "one.keys", "--shot", "host.png",
                              "./conduct", "--", "slides"));
    assert_succeeded(run_dos("--frames", "99", "--keys", "one.keys", "--shot", "dos.png",
                             "conduct.exe", "--", "slides"));
    assert_same_files("host.png", "dos.png");
}

static void a_hang_is_ended(void **state)
{
    (void)state;
    const outcome result = run_dos("--timeout", "1", "conduct.exe", "--", "hang-on-dos");
    assert_refused(result, 1, "hung");
    assert_string_equal(result.out, "hanging\n");
    assert_refused(run_dos("--timeout", "1", "conduct.exe", "--", "never-end"), 1, "--frames");
}

/* SDL's dummy driver is a window that nobody sees, paced by the wall clock. */
static void it_plays_in_a_window(void **state)
{
    (void)state;
    write_text("one.keys", "5 press Space\n");
    const outcome result = run("env", "SDL_VIDEODRIVER=dummy", UNCHAIN, "run", "--dos", "--keys",
                               "one.keys", "conduct.exe", "--", "poll");
    assert_succeeded(result);
    assert_refused(run("env", "DISPLAY=", "WAYLAND_DISPLAY=", "SDL_VIDEODRIVER=", UNCHAIN, "run",
                       "--dos", "conduct.exe"),
                   1, "no display");
}

static void what_dos_cannot_do_is_refused(void **state)
{
    g_autofree char *long_word = g_strnfill(126, 'x');

    (void)state;
    write_text("old.png", "kept");
    assert_refused(run_dos("--record", "r.keys", "conduct.exe"), 2, "--record");
    assert_refused(run_dos("--machine", "ega", "conduct.exe"), 2, "--machine");
    assert_refused(run_dos("conduct.exe", "--", long_word), 1, "126 characters");
    assert_refused(run_dos("conduct.exe", "--", "two\nlines"), 1, "one line");
    assert_refused(run_dos("--shot", "no/such.png", "conduct.exe"), 1, "no/such.png");
    assert_refused(run_dos("--shot", "old.png", "conduct.exe"), 1, "nothing to save");
    assert_string_equal(read_file("old.png", NULL), "kept");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_returns_output_and_exit_code),
        cmocka_unit_test(names_stay_names),
        cmocka_unit_test(every_key_and_the_mouse_arrive_as_on_the_host),
        cmocka_unit_test(shots_and_hashes_are_the_hosts),
        cmocka_unit_test(a_program_that_never_waits_gets_frames_from_the_clock),
        cmocka_unit_test(a_hang_is_ended),
        cmocka_unit_test(it_plays_in_a_window),
        cmocka_unit_test(what_dos_cannot_do_is_refused),
    };

    return run_dos_tests(tests, build_programs);
}
