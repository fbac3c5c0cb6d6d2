/* Raw bytes as a MIDI file, and as a recording of OPL writes, whose score is then played. WAV files
 * and modules are read by libsndfile and libxmp, which have fuzzers of their own. */
#include "fuzz/fuzz.h"
#include "sound/compile/parts.h"
#include "sound/compile/recording.h"
#include "sound/driver.h"

#include <assert.h>
#include <string.h>

static void try_midi(const uint8_t *data, size_t size)
{
    uc_reason why;
    g_autoptr(GByteArray) flat = flatten_midi(data, size, &why);
    g_autoptr(GByteArray) again = flat ? flatten_midi(flat->data, flat->len, &why) : NULL;

    assert(flat ? again != NULL : strchr(why.text, ';') != NULL);
}

static void play(const uc_compiled_sound *song)
{
    const uc_music music = {UC_SOUND_VERSION, song->kind, 0, (void *)song->score->data, NULL};

    uc_music_play(&music, true);
    for (int tick = 0; tick < 50; tick++)
        uc_song_tick(UINT16_MAX);
    uc_music_stop(0);
}

/* Three bytes make a write, a tick or the song's end. */
static void try_recording(const uint8_t *data, size_t size)
{
    g_autofree uint32_t *words = g_new(uint32_t, size / 3 + 1);
    uc_compiled_sound song = {.samples = pieces_new(), .score = pieces_new()};
    uc_reason why;

    for (size_t i = 0; i < size / 3; i++, data += 3)
        words[i] = *data == 255  ? RECORDED_AGAIN
                   : *data > 200 ? RECORDED_TICK | uc_le16(data + 1)
                                 : (*data & 1u) << 16 | uc_le16(data + 1);
    if (compile_opl_song(&song, words, size / 3, &why))
        play(&song);
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not follow g_auto
    uc_compiled_sound_free(&song);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_midi(data, size);
    try_recording(data, size);
    return 0;
}
