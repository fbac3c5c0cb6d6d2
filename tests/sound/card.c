/* The speaker, the DSP and DMA, through their ports, as a program's own driver uses them. */
#include "tests/support/card.h"
#include "pc/host/audio/audio.h"
#include "pc/host/devices/device.h"
#include "pc/host/parts.h"
#include "tests/sound/spectrum.h"

#include <string.h>

static float heard[2][UC_OPL_RATE];
static size_t heard_count;
static int interrupts;
static uint8_t memory[0x40000];

static void on_heard(const int16_t (*samples)[2], size_t count)
{
    for (size_t i = 0; i < count && heard_count < UC_OPL_RATE; i++, heard_count++)
        heard[0][heard_count] = samples[i][0], heard[1][heard_count] = samples[i][1];
}

static const uint8_t *memory_at(uint32_t address)
{
    return address < sizeof memory ? memory + address : NULL;
}

static void on_irq(void)
{
    interrupts++;
    uc_out(0x224, 0x82);
    uc_in(uc_in(0x225) & 2 ? 0x22F : 0x22E);
    uc_out(0x20, 0x20);
}

static void begin(void)
{
    static uc_observer observer = {.heard = on_heard};

    uc_check_begin();
    uc_host_observe(&observer);
    uc_audio_listen();
    uc_host.memory = memory_at;
    uc_bare_set_vector(0x0F, on_irq);
    heard_count = 0;
    interrupts = 0;
}

#define SEND(port, bytes) send(port, bytes, sizeof(bytes) - 1)
static void send(uint16_t port, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        uc_out(port, (uint8_t)bytes[i]);
}

static double hertz_on(int side)
{
    uc_host_spend(UC_SECOND + 100 * UC_MICROSECOND);
    uc_audio_catch_up();
    return hertz_of(heard[side] + 10000, heard_count - 10000, UC_OPL_RATE);
}

static void the_speaker_sounds_the_timers_pitch_until_a_switch_is_off(void **state)
{
    (void)state;
    begin();
    uc_out(0x43, 0xB6);
    SEND(0x42, "\x98\x0A");
    uc_out(0x61, 3);
    assert_float_equal(hertz_on(0), 440, 0.1);
    uc_out(0x61, 2);
    heard_count = 0;
    hertz_on(0);
    assert_float_equal(heard[0][20000], heard[0][20056], 1);
}

static void the_dsp_answers_its_probes_unless_there_is_no_card(void **state)
{
    (void)state;
    begin();
    SEND(0x226, "\1\0");
    SEND(0x22C, "\xE1\xE0\x0F");
    for (const char *answer = "\xAA\4\5\xF0"; *answer; answer++) {
        assert_true(uc_in(0x22E) & 0x80);
        assert_int_equal(uc_in(0x22A), (uint8_t)*answer);
    }
    assert_false(uc_in(0x22E) & 0x80);
    SEND(0x22C, "\xF2");
    assert_int_equal(interrupts, 1);

    uc_host_power_on((uc_options){.headless = true, .no_sound = true});
    SEND(0x226, "\1\0");
    assert_int_equal(uc_in(0x22A) & uc_in(0x388), 0xFF);
}

/* A square wave of 20 bytes, at 10,000 a second, from a buffer whose page ends in the middle. */
static void bytes_play_round_a_buffer_and_wrap_at_the_page(void **state)
{
    (void)state;
    begin();
    memset(memory, 128, sizeof memory);
    for (int i = 0; i < 1000; i++)
        memory[0x10000 + (uint16_t)(0xFE00 + i)] = i % 20 < 10 ? 200 : 56;
    uc_out(0x0B, 0x59);
    SEND(0x02, "\0\xFE");
    SEND(0x03, "\xE7\3");
    uc_out(0x83, 1);
    uc_out(0x0A, 1);
    SEND(0x22C, "\x40\x9C\x48\xF3\1\x1C");
    assert_float_equal(hertz_on(1), 500, 0.5);
    assert_int_equal(interrupts, 20);

    SEND(0x22C, "\xDA");
    uc_host_spend(UC_SECOND);
    assert_int_equal(interrupts, 21);
    assert_int_equal(uc_in(0x03), 499 & 0xFF);
    assert_int_equal(uc_in(0x03), 499 >> 8);
}

static void words_play_in_stereo_and_can_pause(void **state)
{
    (void)state;
    begin();
    for (size_t i = 0; i < 400; i++)
        memcpy(memory + 0x22000 + 4 * i,
               (int16_t[]){i % 40 < 20 ? 9000 : -9000, i % 10 < 5 ? 9000 : -9000}, 4);
    uc_out(0xD6, 0x59);
    SEND(0xC4, "\0\x10");
    SEND(0xC6, "\x1F\3");
    uc_out(0x8B, 2);
    uc_out(0xD4, 1);
    SEND(0x22C, "\x41\x1F\x40\xB6\x30\x1F\3");
    assert_float_equal(hertz_on(0), 200, 0.5);
    assert_float_equal(hertz_on(1), 800, 0.5);
    assert_int_equal(interrupts, 40);
    for (size_t i = 10000; i < heard_count; i++) /* taken as unsigned, they would be 23,768 */
        assert_true(heard[0][i] < 12000);
    SEND(0x22C, "\xD5");
    uc_host_spend(UC_SECOND);
    SEND(0x22C, "\xD6");
    uc_host_spend(UC_SECOND);
    assert_int_equal(interrupts, 60);
}

static void the_hash_tells_one_note_from_another(void **state)
{
    (void)state;
    begin();
    assert_true(uc_check_sound("nothing", 0));
    uc_out(0x388, 0xA0), uc_out(0x389, 1);

    const uint64_t first = uc_host.sound.hash;
    begin();
    uc_out(0x388, 0xA0), uc_out(0x389, 2);
    assert_false(uc_check_sound("another note, as it should be", first));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_speaker_sounds_the_timers_pitch_until_a_switch_is_off),
        cmocka_unit_test(the_dsp_answers_its_probes_unless_there_is_no_card),
        cmocka_unit_test(bytes_play_round_a_buffer_and_wrap_at_the_page),
        cmocka_unit_test(words_play_in_stereo_and_can_pause),
        cmocka_unit_test(the_hash_tells_one_note_from_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
