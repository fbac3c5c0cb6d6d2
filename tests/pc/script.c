/* Keys files. */
#include "pc/host/script.h"
#include "tests/support/support.h"

#include <stdlib.h>
#include <string.h>

/* What a text means, as the recorder would write it; or why it is refused. */
static void assert_reads_as(const char *text, const char *meaning)
{
    uc_script script;
    uc_script_error error;
    char *printed;
    size_t size;
    FILE *file = open_memstream(&printed, &size);

    if (!uc_script_parse(&script, text, strlen(text), &error))
        fwrite(error.text, 1, strcspn(error.text, ";"), file);
    for (size_t i = 0; i < script.count; i++)
        uc_script_print(file, &script.inputs[i]);
    fclose(file);
    assert_string_equal(printed, meaning);
    free(printed);
    uc_script_free(&script);
}

static void a_press_lasts_one_frame(void **state)
{
    (void)state;
    assert_reads_as("6 press A\n5 press A", "5 down A\n6 up A\n6 down A\n7 up A\n");
}

static void a_file_as_people_save_it_reads_like_a_clean_one(void **state)
{
    (void)state;
    assert_reads_as("\xEF\xBB\xBF# Jump\r\n\r\n  010\tDOWN  left   SHIFT  # run\r\n"
                    "11 Mouse 1 2 3 \r12 up enter\r\n\x1A",
                    "10 down Left Shift\n11 mouse 1 2 3\n12 up Return\n");
    assert_reads_as("1 MOVE -3 9999 1\r\n2 Joystick -16 16 15",
                    "1 move -3 9999 1\n2 joystick -16 16 15\n");
    assert_reads_as("", "");
}

static void a_bad_line_is_named(void **state)
{
    g_autofree char *long_line = g_strnfill(500, '1');

    (void)state;
    assert_reads_as("\r\n\r\n5 press Spcae", ":3: no PC key is called \"Spcae\"");
    assert_reads_as("5 press", ":1: no PC key is called \"\"");
    assert_reads_as("5 up \033\303\251", ":1: no PC key is called \"?\?\?\"");
    assert_reads_as("5 tap A", ":1: \"tap\" is not an event");
    assert_reads_as("-1 down A", ":1: \"-1\" is not a frame from 0 to 1000000000");
    assert_reads_as("4294967297 down A", ":1: \"4294967297\" is not a frame from 0 to 1000000000");
    assert_reads_as("1 mouse 1 2",
                    ":1: mouse takes X and Y from 0 to 9999, then BUTTONS from 0 to 7");
    assert_reads_as("1 joystick 17 0 0",
                    ":1: joystick takes X and Y from -16 to 16, then BUTTONS from 0 to 15");
    assert_reads_as(long_line, ":1: the line is too long");
}

static void any_recording_reads_back(void **state)
{
    uint64_t seed = test_seed();
    g_autoptr(GString) text = g_string_new("");

    (void)state;
    for (int frame = 0; frame < 5000; frame += random_between(&seed, 0, 2)) {
        uc_key key = uc_key_from_sdl(random_between(&seed, 0, 255));

        if (key != UC_KEY_NONE)
            g_string_append_printf(text, "%d %s %s\n", frame,
                                   random_byte(&seed) & 1 ? "up" : "down", uc_key_name(key));
        else
            g_string_append_printf(text, "%d mouse %d 7 %d\n", frame, random_byte(&seed),
                                   frame % 8);
    }
    assert_reads_as(text->str, text->str);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_lasts_one_frame),
        cmocka_unit_test(a_file_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(a_bad_line_is_named),
        cmocka_unit_test(any_recording_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
