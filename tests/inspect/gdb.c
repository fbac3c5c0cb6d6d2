/* The gdb script, in gdb. */
#include "tests/inspect/programs.h"

#include <stdio.h>
#include <string.h>

#define SCRIPT (BINARY_DIR "/share/unchain/unchain.gdb")

static int build_pages(void **state)
{
    int status = enter_scratch(state);

    write_text("pages.c", read_file(PROGRAMS "pages.c", NULL));
    return status || run(UNCHAIN, "cc", "pages.c", "-o", "pages").status;
}

/* LeakSanitizer cannot work under a debugger. */
static outcome debug(const char *commands)
{
    write_text("commands", commands);

    const outcome result =
        run("env", "UNCHAIN_FRAMES=20", "SDL_VIDEODRIVER=dummy", "ASAN_OPTIONS=detect_leaks=0",
            "gdb", "-nx", "-batch", "-x", SCRIPT, "-x", "commands", "./pages");
    if (strstr(result.err, "Couldn't write extended state status")) {
        puts(
            "skipped: this gdb is older than this processor's registers, and can call no function");
        skip();
    }
    return result;
}

static void it_prints_planes_and_registers_and_shows_the_card(void **state)
{
    outcome result = debug("break reached_frame_3\nrun\nup\n"
                           "vga-plane 1 screen.back.offset+50*80+24 4\n"
                           "vga-registers\nvga-show\nvga-shot now.png\nvga-plane 4 0\ncontinue\n");

    (void)state;
    assert_succeeded(result);
    assert_contains(result.err, "  01 0E 02 01\n");
    assert_contains(result.err, "  02 Map mask        02  writes plane 1\n");
    assert_contains(result.err, "Give a plane from 0 to 3");
    assert_contains(result.out, "exited normally");
    assert_memory_equal(read_file("now.png", NULL), "\x89PNG", 4);
}

/* The clear covers the pixel, and then the first plot does, but not the second. */
static void it_stops_in_the_line_that_writes_a_pixel(void **state)
{
    outcome result = debug("break reached_frame_3\nrun\nvga-watch 101 50\n"
                           "continue\ncontinue\nprint frame\nvga-unwatch\ncontinue\n");
    g_autofree char *plot = marked_line("pages.c", "plot");
    g_autofree char *said = g_strdup_printf("Pixel 101, 50 is written in frame 4 at %s\n", plot);

    (void)state;
    assert_succeeded(result);
    assert_contains(result.err, said);
    assert_contains(result.out, "uc_clear(&screen.back, 1);");
    assert_contains(result.out, "$1 = 4");
    assert_contains(result.out, "exited normally");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_prints_planes_and_registers_and_shows_the_card),
        cmocka_unit_test(it_stops_in_the_line_that_writes_a_pixel),
    };
    g_autofree char *gdb = g_find_program_in_path("gdb");

    return gdb ? cmocka_run_group_tests(tests, build_pages, leave_scratch) : EXIT_SKIPPED;
}
