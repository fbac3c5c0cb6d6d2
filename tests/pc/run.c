/* `unchain run`, and the frame check that users' tests call. */
#include "tests/support/card.h"

#include <inttypes.h>
#include <string.h>

/* Blue while Space is held. Escape ends it with the number of its arguments. */
static const char game[] = "#include <stdio.h>\n"
                           "#include <unchain/pc.h>\n"
                           "int main(int argc, char **argv)\n"
                           "{\n"
                           "    puts(argv[argc - 1]);\n"
                           "    uc_bios_mode(0x13);\n"
                           "    while (!uc_key_held(UC_KEY_ESCAPE)) {\n"
                           "        uc_vram_fill(0, uc_key_held(UC_KEY_SPACE), 64000);\n"
                           "        uc_wait_retrace();\n"
                           "    }\n"
                           "    return argc - 1;\n"
                           "}\n";

static int build_game(void **state)
{
    int status = enter_scratch(state);

    write_text("my game.c", game);
    return status || run(UNCHAIN, "cc", "my game.c", "-o", "game").status;
}

/* Of a plain mode 13h picture, made without the card. */
static uint64_t plain_hash(uint8_t blue)
{
    static uc_picture picture = {320, 200, true, {{0}}};

    for (int i = 0; i < 64000; i++)
        memcpy(picture.rgba[i], (uint8_t[]){0, 0, blue, 0xFF}, 4);
    return uc_picture_hash(&picture);
}

static void keys_arrive_at_their_retrace_and_are_recorded(void **state)
{
    g_autofree char *expected =
        g_strdup_printf("1 %016" PRIx64 "\n2 %016" PRIx64 "\n3 %016" PRIx64 "\n4 %016" PRIx64 "\n",
                        plain_hash(0), plain_hash(0), plain_hash(0xAA), plain_hash(0));

    (void)state;
    write_text("keys", "2 press space\n");
    assert_succeeded(run(UNCHAIN, "run", "--headless", "--frames", "4", "--keys", "keys",
                         "--record", "played", "--hashes", "hashes", "game"));
    assert_string_equal(read_file("hashes", NULL), expected);
    assert_contains(read_file("played", NULL), "\n2 down Space\n3 up Space\n");

    assert_succeeded(run("env", "UNCHAIN_HEADLESS=1", "UNCHAIN_FRAMES=4", "UNCHAIN_KEYS=played",
                         "UNCHAIN_HASHES=again", "./game"));
    assert_string_equal(read_file("again", NULL), expected);
}

static void arguments_stdout_and_the_exit_code_are_the_programs(void **state)
{
    (void)state;
    write_text("quit", "3 down Escape\n");

    outcome result = run(UNCHAIN, "run", "--headless", "--keys", "quit", "--shot", "last.png",
                         "my game.c", "--", "--frames", "x", "a 'b' $c");
    assert_int_equal(result.status, 3);
    assert_string_equal(result.out, "a 'b' $c\n");
    assert_memory_equal(read_file("last.png", NULL) + 12, "IHDR\0\0\1\x40\0\0\0\xC8", 12);
}

static void bad_input_gets_one_line_and_loses_nothing(void **state)
{
    (void)state;
    write_text("bad", "1 press Any\n");
    write_text("old", "precious");
    assert_refused(run(UNCHAIN, "run", "--headless", "--keys", "bad", "--hashes", "old", "--record",
                       "new", "game"),
                   1, "bad:1: no PC key");
    assert_string_equal(read_file("old", NULL), "precious");
    assert_refused(run(UNCHAIN, "run", "--headless", "--keys", "none", "game"), 1,
                   "none: cannot read");
    assert_refused(run(UNCHAIN, "run", "--headless", "--shot", "no/a.png", "game"), 1, "no/a.png");
    assert_refused(
        run(UNCHAIN, "run", "--headless", "--frames", "1", "--hashes", "/dev/full", "game"), 1,
        "No space");
    assert_refused(run(UNCHAIN, "run", "missing.c"), 1, "missing.c");
    assert_refused(run(UNCHAIN, "run", "--frames", "0", "game"), 2, "--frames");
    assert_refused(run(UNCHAIN, "run", "--fast", "game"), 2, "--fast");
    assert_refused(run("env", "UNCHAIN_FRAMES=ten", "./game"), 1, "UNCHAIN_FRAMES");
    assert_refused(run("env", "-i", "XDG_RUNTIME_DIR=/", "./game"), 1, "no display");
}

static void a_run_that_fails_leaves_linked_and_recorded_files_alone(void **state)
{
    (void)state;
    write_text("kept", "1 press A\n");
    assert_succeeded(run("ln", "-s", "kept", "link"));
    assert_refused(run("env", "-i", "XDG_RUNTIME_DIR=/", "UNCHAIN_HASHES=link",
                       "UNCHAIN_RECORD=kept", "./game"),
                   1, "no display");
    assert_refused(run(UNCHAIN, "run", "--headless", "--keys", "kept", "--record", "link", "game"),
                   1, "is an input too");
    assert_string_equal(read_file("kept", NULL), "1 press A\n");
    assert_succeeded(
        run(UNCHAIN, "run", "--headless", "--frames", "1", "--hashes", "link", "game"));
    assert_int_equal(strlen(read_file("kept", NULL)), strlen("1 0123456789abcdef\n"));
}

static void frames_ends_a_program_that_moves_and_then_will_not_go(void **state)
{
    (void)state;
    write_text("away/stubborn.c", "#include <stdlib.h>\n"
                                  "#include <unistd.h>\n"
                                  "#include <unchain/pc.h>\n"
                                  "static void linger(void) { for (;;) uc_wait_retrace(); }\n"
                                  "int main(void)\n"
                                  "{\n"
                                  "    uc_bios_mode(0x13);\n"
                                  "    if (chdir(\"away\") == 0 && atexit(linger) == 0)\n"
                                  "        linger();\n"
                                  "}\n");
    assert_succeeded(
        run(UNCHAIN, "run", "--headless", "--frames", "9", "--shot", "here.png", "away"));
    assert_memory_equal(read_file("here.png", NULL), "\x89PNG", 4);
}

static void a_failed_check_leaves_the_picture(void **state)
{
    (void)state;
    fresh_mode(0x13);
    uc_vram_fill(0, 1, 64000);
    assert_true(uc_check_frame("blue", plain_hash(0xAA)));
    assert_false(g_file_test("blue.png", G_FILE_TEST_EXISTS));
    uc_wait_lines(300);
    uc_vram_write(0, 2); /* behind the beam */
    assert_false(uc_check_frame("blue", plain_hash(0xAA)));
    assert_memory_equal(read_file("blue.png", NULL), "\x89PNG", 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_arrive_at_their_retrace_and_are_recorded),
        cmocka_unit_test(arguments_stdout_and_the_exit_code_are_the_programs),
        cmocka_unit_test(bad_input_gets_one_line_and_loses_nothing),
        cmocka_unit_test(a_run_that_fails_leaves_linked_and_recorded_files_alone),
        cmocka_unit_test(frames_ends_a_program_that_moves_and_then_will_not_go),
        cmocka_unit_test(a_failed_check_leaves_the_picture),
    };
    return cmocka_run_group_tests(tests, build_game, leave_scratch);
}
