/* Our OPL against libadplug's Nuked OPL3, one feature at a time. */
#include "chips/opl.h"
#include "tests/sound/spectrum.h"
#include "tests/support/support.h"

#include <adplug/nukedopl.h>
#include <stdlib.h>

enum { HELD = 24 * 1024, COUNT = HELD + 8 * 1024 };

/* Writes are a register and its value, in hexadecimal. All begin with a steady FM note. */
#define PLAIN "2021 2321 4018 4300 60F0 63F0 800F 830F C030 A044 "
#define PAIR  PLAIN "10501 10401 2822 2B23 4814 4B00 68F0 6BF0 880F 8B0F C330 "
#define DRUMS                                                                                      \
    "3001 3301 3101 3401 3201 3501 5010 70F6 73F6 71F6 74F6 72F6 75F6 A657 B609 A703 B70A A857 "   \
    "B809 "

typedef struct feature {
    const char *without, *with, *key;
    double least; /* dB */
} feature;

typedef struct chips {
    uc_opl ours;
    opl3_chip theirs;
} chips;

static void write_all(chips *both, const char *writes)
{
    for (char *end; *writes; writes = end + (*end == ' ')) {
        const unsigned long write = strtoul(writes, &end, 16);

        uc_opl_write(&both->ours, (uint16_t)(write >> 8), (uint8_t)write);
        OPL3_WriteReg(&both->theirs, (uint16_t)(write >> 8), (uint8_t)write);
    }
}

static void play(const feature *it, const char *more, float *ours, float *theirs)
{
    g_autofree chips *both = g_new(chips, 1);

    uc_opl_reset(&both->ours);
    OPL3_Reset(&both->theirs, UC_OPL_RATE);
    write_all(both, it->without);
    write_all(both, more);
    write_all(both, it->key ? it->key : "B032");
    for (int i = 0; i < COUNT; i++) {
        int32_t our_sides[2];
        int16_t their_sides[2];

        if (i == HELD)
            write_all(both, "B012");
        uc_opl_sample(&both->ours, our_sides);
        OPL3_Generate(&both->theirs, their_sides);
        ours[i] = (float)our_sides[0];
        theirs[i] = their_sides[0];
    }
}

/* And the feature must matter enough for its loss to fail. */
static void sounds_as_nukeds_does(void **state)
{
    const feature *it = *state;
    static float ours[COUNT], theirs[COUNT], plain[COUNT], unused[COUNT];

    play(it, it->with, ours, theirs);
    play(it, "", plain, unused);

    const double with = likeness(ours, theirs, COUNT, false),
                 without = likeness(plain, theirs, COUNT, false);
    print_message("%.0f dB, and %.0f without\n", with, without);
    assert_true(with >= it->least && without < it->least);
}

static void the_timers_set_the_status(void **state)
{
    static uc_opl opl;

    (void)state;
    uc_opl_reset(&opl);
    for (const char *write = "\x02\xFF\x03\xFE\x04\x03"; *write; write += 2) {
        uc_opl_out(&opl, 0, (uint8_t)write[0], 0);
        uc_opl_out(&opl, 1, (uint8_t)write[1], 0);
    }
    assert_int_equal(uc_opl_in(&opl, 0, 79 * UC_MICROSECOND), 0);
    assert_int_equal(uc_opl_in(&opl, 0, 80 * UC_MICROSECOND), 0xC0);
    assert_int_equal(uc_opl_in(&opl, 0, 639 * UC_MICROSECOND), 0xC0);
    assert_int_equal(uc_opl_in(&opl, 0, 640 * UC_MICROSECOND), 0xE0);
    uc_opl_out(&opl, 1, 0x80, 650 * UC_MICROSECOND);
    assert_int_equal(uc_opl_in(&opl, 0, 651 * UC_MICROSECOND), 0);
}

#define feature_test(name, ...)                                                                    \
    {                                                                                              \
        name, sounds_as_nukeds_does, NULL, NULL, &(feature)                                        \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_timers_set_the_status),
        feature_test("pitch", PLAIN, "A045", NULL, 40),
        feature_test("multiple", PLAIN, "202B 2320", NULL, 40),
        feature_test("level", PLAIN, "4301", NULL, 40),
        feature_test("level by key", PLAIN, "4340 4098", NULL, 40),
        feature_test("feedback", PLAIN, "C03A", NULL, 35),
        feature_test("additive", PLAIN, "C031", NULL, 40),
        feature_test("half sine", PLAIN, "E301", NULL, 40),
        feature_test("absolute sine", PLAIN, "E302", NULL, 40),
        feature_test("quarter sine", PLAIN, "E303", NULL, 40),
        feature_test("doubled sine", PLAIN "10501", "E304", NULL, 40),
        feature_test("doubled absolute sine", PLAIN "10501", "E305", NULL, 40),
        feature_test("square", PLAIN "10501", "E306", NULL, 40),
        feature_test("saw", PLAIN "10501", "E307", NULL, 40),
        feature_test("attack", PLAIN "6350", "6340", NULL, 25),
        feature_test("decay", PLAIN "83FF 63F3", "63F4", NULL, 30),
        feature_test("fast decay", PLAIN "83FF 63F8", "63F9", NULL, 20),
        feature_test("sustain level", PLAIN "63F8 832F", "833F", NULL, 30),
        feature_test("percussive", PLAIN "8304", "2301", NULL, 30),
        feature_test("release", PLAIN "8304", "8305", NULL, 30),
        feature_test("rate by key", PLAIN "83FF 63F3", "2331", NULL, 30),
        feature_test("keyboard split", PLAIN "83FF 63F3 2331", "0840", NULL, 30),
        feature_test("tremolo", PLAIN, "23A1", NULL, 35),
        feature_test("deep tremolo", PLAIN "23A1", "BD80", NULL, 35),
        feature_test("vibrato", PLAIN, "2361 2061", NULL, 35),
        feature_test("deep vibrato", PLAIN "2361 2061", "BD40", NULL, 35),
        feature_test("one speaker", PLAIN "10501 2121 2421 64F0 C130 A180 B131", "C020", NULL, 40),
        feature_test("second bank", PLAIN "10501", "12321 163F0 1C030 1A080 1B031", NULL, 40),
        feature_test("four in a chain", PAIR "10400", "10401", NULL, 30),
        feature_test("one beside three", PAIR, "C031", NULL, 30),
        feature_test("two beside two", PAIR, "C331", NULL, 30),
        feature_test("one, two and one", PAIR, "C031 C331", NULL, 30),
        feature_test("bass drum", DRUMS, "BD30", "", 25),
        feature_test("tom", DRUMS, "BD24", "", 25),
        /* These three are noise, which Nuked makes in another way from its version 1.8 on. */
        feature_test("snare", DRUMS, "BD28", "", 3),
        feature_test("cymbal", DRUMS, "BD22", "", 2),
        feature_test("hi-hat", DRUMS, "BD21", "", 2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
