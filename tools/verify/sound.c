#include "sound.h"

#include "image/decode.h"

enum { PITCH = 0xA0, KEY = 0xB0, RHYTHM = 0xBD, CONNECTION = 0xC0, KEY_ON = 0x20, DRUMS_ON = 0x20 };
enum { DRUMS = UC_OPL_CHANNELS, UNNUMBERED = -1 };

/* The host may take two frames over a mode set that takes DOS none, and either may be a tick late.
 */
enum { LEEWAY_MS = 60 };

typedef struct note {
    int song, channel;
    uint32_t pitch, instrument;
} note;

/* ---- Notes ---- */

static listener listener_new(void)
{
    return (listener){.notes = g_array_new(FALSE, FALSE, sizeof(note)), .song = UNNUMBERED};
}

/* Its levels are left out, since a fade takes its own time. */
static uint32_t instrument_of(const uint8_t *bank, int channel)
{
    static const uint8_t groups[] = {0x20, 0x60, 0x80, 0xE0};
    const int offset = channel / 3 * 8 + channel % 3;
    uint32_t digest = bank[CONNECTION + channel];

    for (size_t i = 0; i < 2 * sizeof groups; i++)
        digest = digest * 31 + bank[groups[i / 2] + offset + (int)(i % 2) * 3];
    return digest;
}

/* DOSBox's recording begins with the first note, and so lacks the mark before that. */
static void begin_song(listener *self, int number)
{
    const int first = (number + UC_AUDIO_SONGS - 1) % UC_AUDIO_SONGS;

    for (guint i = 0; i < self->notes->len && !self->marked; i++)
        g_array_index(self->notes, note, i).song = first;
    self->song = self->marked ? self->song + 1 : first + 1;
    self->marked = true;
}

static void hear(listener *self, unsigned index, uint8_t value)
{
    const uint8_t *bank = self->registers + (index & 0x100);
    const unsigned channel = (index & 0xFF) - KEY, risen = value & ~self->registers[index];
    note played = {self->song, DRUMS, risen & 0x1F, 0};

    if (self->registers[index] == value)
        return;
    if (index == UC_AUDIO_MARKED && self->song_follows && self->notes->len)
        begin_song(self, value);
    self->song_follows =
        index == UC_AUDIO_MARKED && value == UC_AUDIO_MARK_2 && bank[index] == UC_AUDIO_MARK_1;
    self->registers[index] = value;
    if (channel < 9 && risen & KEY_ON)
        played =
            (note){self->song, (int)(index / 0x100 * 9 + channel),
                   (value & 0x1Fu) << 8 | bank[PITCH + channel], instrument_of(bank, (int)channel)};
    else if (index != RHYTHM || !(value & DRUMS_ON) || !played.pitch)
        return;
    g_array_append_val(self->notes, played);
}

/* DOSBox's raw OPL file, version 2: a table of registers, and then pairs of a code and a value. Its
 * top bit is the bank, and two codes are delays. */
static void listen_to_file(listener *self, const char *path)
{
    enum { SHORT_DELAY = 23, LONG_DELAY, TABLE_SIZE, TABLE };
    g_autofree char *text = NULL;
    gsize size = 0;

    if (!g_file_get_contents(path, &text, &size, NULL) || size < TABLE)
        return;

    const uint8_t *file = (const uint8_t *)text;
    for (size_t at = TABLE + (size_t)file[TABLE_SIZE]; at + 1 < size; at += 2)
        if (file[at] != file[SHORT_DELAY] && file[at] != file[LONG_DELAY] &&
            (file[at] & 0x7F) < file[TABLE_SIZE])
            hear(self, (file[at] & 0x80u) << 1 | file[TABLE + (file[at] & 0x7F)], file[at + 1]);
}

/* The next note at or after `*at` that is like this one in song and channel. */
static const note *next_like(const listener *dos, guint *at, const note *wanted, bool any_song)
{
    for (; *at < dos->notes->len; ++*at) {
        const note *each = &g_array_index(dos->notes, note, *at);

        if (!any_song && each->song > wanted->song)
            break;
        if (each->channel == wanted->channel && (any_song || each->song == wanted->song))
            return &g_array_index(dos->notes, note, (*at)++);
    }
    return NULL;
}

static void compare_notes(const listener *host, const listener *dos, sound_verdict *result)
{
    guint places[DRUMS + 1] = {0};

    for (guint i = 0; i < host->notes->len && !result->difference; i++) {
        const note *ours = &g_array_index(host->notes, note, i);
        const note first = {host->marked      ? ours->song
                            : dos->notes->len ? g_array_index(dos->notes, note, 0).song
                                              : 0,
                            ours->channel, 0, 0};
        const note *theirs = next_like(dos, &places[ours->channel], &first, !dos->marked);

        if (theirs && (theirs->pitch != ours->pitch || theirs->instrument != ours->instrument))
            result->difference = g_strdup_printf(
                "the OPL's note %u, on channel %d, has another %s on DOS", i + 1, ours->channel,
                theirs->pitch != ours->pitch ? "pitch" : "instrument");
        result->notes += theirs != NULL;
    }
    if (!result->difference && host->notes->len >= 8 && result->notes < host->notes->len / 2)
        result->difference =
            g_strdup_printf("DOS played %u of the OPL's %u notes", result->notes, host->notes->len);
}

/* ---- Samples ---- */

/* At the DSP's own rate DOSBox's mixer changes a sample by a few 32768ths, which rounding undoes.
 */
static uint8_t byte_at(const uint8_t *wav, size_t frame)
{
    const int level = (int16_t)uc_le16(wav + 44 + 4 * frame);

    return (uint8_t)MIN((level + 0x8080) >> 8, 255);
}

static void compare_samples(const host_sound *host, const char *path, sound_verdict *result)
{
    g_autofree char *wav = NULL;
    gsize size = 0;
    size_t frame = 0;

    g_file_get_contents(path, &wav, &size, NULL);

    const size_t frames = size > 44 ? (size - 44) / 4 : 0;
    while (frame < frames && byte_at((uint8_t *)wav, frame) == 128)
        frame++;
    while (frame < frames && result->samples < host->samples->len &&
           byte_at((uint8_t *)wav, frame) == host->samples->data[result->samples])
        frame++, result->samples++;

    const guint leeway = (guint)(host->rate * LEEWAY_MS / 1000);
    if (host->by_driver && result->samples + leeway < host->certain && !result->difference &&
        (frame < frames || !result->samples))
        result->difference =
            g_strdup_printf("sample %u of its first sound is another on DOS", result->samples + 1);
}

sound_verdict compare_sound(const host_sound *host, emulator *dosbox)
{
    g_autoptr(words) songs = emulator_recordings(dosbox, ".dro");
    g_autoptr(words) waves = emulator_recordings(dosbox, ".wav");
    listener dos = listener_new();
    sound_verdict result = {0};

    for (guint i = 0; i < songs->len; i++)
        listen_to_file(&dos, songs->pdata[i]);
    compare_notes(&host->opl, &dos, &result);
    if (host->samples->len)
        compare_samples(host, waves->len ? waves->pdata[0] : "", &result);
    g_array_unref(dos.notes);
    return result;
}

/* ---- The host's ---- */

host_sound host_sound_new(void)
{
    return (host_sound){
        .opl = listener_new(), .samples = g_byte_array_new(), .digest = UC_AUDIO_FIRST_DIGEST};
}

void host_sound_free(host_sound *self)
{
    g_array_unref(self->opl.notes);
    g_byte_array_unref(self->samples);
}

/* Even two requests in a row may have a tick between them on DOS. */
void host_sound_take(host_sound *self, uc_sent what, int sample_rate)
{
    if (what.kind == UC_SENT_OPL) {
        hear(&self->opl, what.value >> 8, (uint8_t)what.value);
    } else if (what.kind == UC_SENT_SAMPLE) {
        self->rate = self->samples->len ? self->rate : sample_rate;
        self->certain += !self->interrupted;
        g_byte_array_append(self->samples, &(uint8_t){(uint8_t)what.value}, 1);
    } else {
        self->digest = uc_audio_fold(self->digest, what.value);
        self->interrupted |= what.kind == UC_SENT_REQUEST && self->sampling;
        self->sampling |= what.kind == UC_SENT_REQUEST && what.value & UC_AUDIO_STARTS_SAMPLES;
        self->by_driver |= what.kind == UC_SENT_REQUEST;
    }
}
