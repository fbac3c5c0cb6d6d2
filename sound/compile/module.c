/* A module. libxmp plays it, with every effect and quirk of its tracker, and says at each tick what
 * each channel is doing. Our own mixer runs beside it, and the score is what it takes to keep up.
 */
#include "sound/compile/parts.h"
#include "sound/mixer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <xmp.h>

enum {
    SHORTEST_LOOP = 256, /* shorter ones are written out, since each turn costs a division */
    MOST_DRIFT = 48,     /* samples by which we may differ from libxmp before that is a new note */
    HEADROOM = 1700,     /* of a sum's 2048: the rest is for effects */
    STEREO_SAMPLE = 0x80 /* a flag that libxmp has had since 4.6 */
};

typedef struct channel {
    uint32_t period, position; /* a period is in 4096ths of an Amiga's */
    uint8_t sample, volume;
} channel;

typedef struct tick {
    int length;
    channel channels[XMP_MAX_CHANNELS];
} tick;

/* A sample as it is laid out: its head, and then any loop, there and back if it goes both ways. */
typedef struct layout {
    guint head_piece, loop_piece;
    uint32_t head_size, loop_size;
    bool done;
} layout;

typedef struct voice {
    uc_mix_voice mix;
    int sample;
} voice;

typedef struct module {
    const struct xmp_module *xmp;
    GArray *ticks, *pieces;
    guint loop_tick;
    layout layouts[256];
    int voice_of[XMP_MAX_CHANNELS];
    double middle_c, gain;

    /* While the score is written. */
    score score;
    voice voices[UC_MODULE_VOICES];
    uint32_t heights[0x8000]; /* how often the sum has each */
    int most_voices;
} module;

static const tick *tick_at(const module *self, guint number)
{
    return &g_array_index(self->ticks, tick, number);
}

/* ---- Listening to libxmp ---- */

static bool sounds(const module *self, const channel *c)
{
    return c->volume && c->period && c->sample < self->xmp->smp && self->xmp->xxs[c->sample].data &&
           self->xmp->xxs[c->sample].len > 0 && c->position <= INT32_MAX;
}

/* Notes ring on into the loop, so the second time through may differ from the first, and is kept
 * too. */
static bool record(module *self, xmp_context player, uc_compiled_sound *into)
{
    struct xmp_frame_info info;

    while (xmp_play_frame(player) == 0 &&
           MAX(into->seconds, into->loop_seconds) < (double)UC_SONG_MOST_SECONDS) {
        xmp_get_frame_info(player, &info);
        if (info.loop_count > 1)
            break;

        tick now = {info.buffer_size / 2, {{0}}};
        for (int i = 0; i < self->xmp->chn; i++) {
            const struct xmp_channel_info *c = &info.channel_info[i];

            now.channels[i] = (channel){c->period, c->position, c->sample, c->volume};
        }
        g_array_append_val(self->ticks, now);
        self->loop_tick += !info.loop_count;
        *(info.loop_count ? &into->loop_seconds : &into->seconds) +=
            (double)now.length / (double)UC_MIX_RATE;
    }
    if (self->loop_tick == self->ticks->len) /* it stops, and so starts again */
        self->loop_tick = 0;
    into->loop_seconds = self->loop_tick ? MAX(0, into->seconds - into->loop_seconds) : 0;
    return into->seconds < (double)UC_SONG_MOST_SECONDS;
}

static double step_at(double middle_c, uint32_t period)
{
    return 428.0 * 4096 * middle_c / period / (double)UC_MIX_RATE;
}

/* A module is in tune with a PAL Amiga or an NTSC one. libxmp does not say which, so see how fast
 * its samples go by. */
static double find_middle_c(const module *self)
{
    enum { PAL = 8287, NTSC = 8363 };
    double seen = 0, expected = 0;

    for (guint t = 1; t < self->ticks->len; t++) {
        for (int i = 0; i < self->xmp->chn; i++) {
            const channel *was = &tick_at(self, t - 1)->channels[i],
                          *is = &tick_at(self, t)->channels[i];
            const double gone = (double)is->position - was->position;
            const double due =
                sounds(self, was) ? step_at(NTSC, was->period) * tick_at(self, t - 1)->length : 0;

            if (fabs(gone - due) < due / 20)
                seen += gone, expected += due;
        }
    }
    return seen * (double)NTSC < expected * (PAL + NTSC) / 2 ? PAL : NTSC;
}

/* Returns how many channels ever sound. */
static int assign_voices(module *self)
{
    int count = 0;

    for (int i = 0; i < self->xmp->chn; i++) {
        guint t = 0;

        while (t < self->ticks->len && !sounds(self, &tick_at(self, t)->channels[i]))
            t++;
        self->voice_of[i] = t < self->ticks->len ? count++ : -1;
    }
    return count;
}

/* ---- Samples ---- */

static void append_samples(GByteArray *to, const struct xmp_sample *sample, int first, int end)
{
    const int way = first < end ? 1 : -1, stride = sample->flg & STEREO_SAMPLE ? 2 : 1;

    for (int i = first; i != end; i += way) {
        const size_t at = (size_t)i * (size_t)stride;
        const int level = sample->flg & XMP_SAMPLE_16BIT
                              ? (((const int16_t *)sample->data)[at] + 0x8080) >> 8
                              : (int8_t)sample->data[at] + 128;

        g_byte_array_append(to, &(uint8_t){(uint8_t)MIN(level, 255)}, 1);
    }
}

static bool loops(const struct xmp_sample *sample)
{
    return sample->flg & XMP_SAMPLE_LOOP && sample->lps >= 0 && sample->lps < sample->lpe &&
           sample->lpe <= sample->len;
}

static const layout *lay_out(module *self, int number)
{
    const struct xmp_sample *sample = &self->xmp->xxs[number];
    layout *it = &self->layouts[number];

    if (it->done)
        return it;

    g_autoptr(GByteArray) head = g_byte_array_new();
    g_autoptr(GByteArray) loop = g_byte_array_new();
    append_samples(head, sample, 0,
                   loops(sample) && !(sample->flg & XMP_SAMPLE_LOOP_FULL) ? sample->lps
                                                                          : sample->len);
    while (loops(sample) && loop->len < SHORTEST_LOOP) {
        append_samples(loop, sample, sample->lps, sample->lpe);
        if (sample->flg & XMP_SAMPLE_LOOP_BIDIR)
            append_samples(loop, sample, sample->lpe - 1, sample->lps - 1);
    }
    *it = (layout){self->pieces->len,
                   self->pieces->len + (head->len + UC_PIECE_SIZE - 1) / UC_PIECE_SIZE, head->len,
                   loop->len, true};
    pieces_add(self->pieces, head->data, head->len, loop->len ? it->loop_piece : UC_LAST_PIECE);
    pieces_add(self->pieces, loop->data, loop->len, it->loop_piece);
    return it;
}

/* Returns their size. The voices point into the array, so it must be whole before any plays. */
static size_t lay_out_all(module *self)
{
    size_t size = 0;

    for (guint t = 0; t < self->ticks->len && size < UC_SOUND_MOST_BYTES; t++) {
        for (int i = 0; i < self->xmp->chn; i++) {
            const channel *c = &tick_at(self, t)->channels[i];

            if (sounds(self, c) && !self->layouts[c->sample].done)
                size += lay_out(self, c->sample)->head_size,
                    size += self->layouts[c->sample].loop_size;
        }
    }
    return size;
}

static const uc_sound_piece *piece_at(const module *self, guint number)
{
    return &g_array_index(self->pieces, uc_sound_piece, number);
}

/* ---- Keeping up ---- */

/* Where a voice is in its layout. One that has ended is at the end. */
static long place_of(const module *self, const voice *v)
{
    const layout *it = &self->layouts[v->sample];

    if (!v->mix.piece)
        return it->head_size;

    const long piece = v->mix.piece - piece_at(self, 0), offset = v->mix.at >> 16;
    return piece < it->loop_piece
               ? (piece - it->head_piece) * UC_PIECE_SIZE + offset
               : it->head_size + (piece - it->loop_piece) * UC_PIECE_SIZE + offset;
}

/* Nothing says that a note has begun, but that libxmp is somewhere else in the sample than we are.
 * Its versions differ on where that is in a loop that goes both ways, so there only 0 counts. */
static bool is_new_note(const module *self, const voice *v, const channel *c)
{
    const struct xmp_sample *sample = &self->xmp->xxs[c->sample];

    if (v->sample != c->sample)
        return true;

    const long ours = place_of(self, v), apart = labs(ours - (long)c->position);
    if (c->position == 0)
        return ours != 0 || !v->mix.piece;
    if (!loops(sample) || ours < sample->lps - MOST_DRIFT || (long)c->position < sample->lps)
        return apart > MOST_DRIFT && (v->mix.piece || (long)c->position < sample->len);

    const long length = sample->lpe - sample->lps;
    return !(sample->flg & (XMP_SAMPLE_LOOP_BIDIR | XMP_SAMPLE_LOOP_FULL)) &&
           MIN(apart % length, length - apart % length) > MOST_DRIFT;
}

static void start_note(module *self, uint8_t number, const channel *c)
{
    const layout *it = &self->layouts[c->sample];
    const bool in_head = c->position < it->head_size;
    voice *v = &self->voices[number];

    v->sample = c->sample;
    if (!in_head && !it->loop_size) {
        v->mix.piece = NULL;
        SCORE_ADD(&self->score, UC_SCORE_OFF | number);
        return;
    }

    const uint32_t place = in_head ? c->position : (c->position - it->head_size) % it->loop_size;
    const guint piece = (in_head ? it->head_piece : it->loop_piece) + place / UC_PIECE_SIZE;
    const uint32_t offset = place % UC_PIECE_SIZE;
    const uint8_t command[] = {(offset ? UC_SCORE_NOTE_AT : UC_SCORE_NOTE) | number, (uint8_t)piece,
                               (uint8_t)(piece >> 8), (uint8_t)offset, (uint8_t)(offset >> 8)};
    v->mix.piece = piece_at(self, piece);
    v->mix.at = offset << 16;
    score_add(&self->score, command, offset ? 5 : 3);
}

static void follow(module *self, uint8_t number, const channel *c)
{
    uc_mix_voice *mix = &self->voices[number].mix;
    const int volume =
        sounds(self, c) ? (int)lround(MIN(c->volume, UC_VOLUME_MAX) * self->gain) : 0;

    if (volume != mix->volume)
        SCORE_ADD(&self->score, UC_SCORE_VOLUME | number, (uint8_t)volume);
    mix->volume = volume;
    if (!volume)
        return;

    const uint32_t step =
        (uint32_t)CLAMP(step_at(self->middle_c, c->period) * 65536 + 0.5, 1, UC_MIX_MOST_STEP);
    if (step != mix->step)
        SCORE_ADD(&self->score, UC_SCORE_STEP | number, (uint8_t)step, (uint8_t)(step >> 8),
                  (uint8_t)(step >> 16));
    mix->step = step;
    if (is_new_note(self, &self->voices[number], c))
        start_note(self, number, c);
}

static void mix(module *self, int length)
{
    for (; length > 0; length -= UC_MIX_MOST) {
        const unsigned count = (unsigned)MIN(length, UC_MIX_MOST);
        int16_t sums[UC_MIX_MOST] = {0};
        int sounding = 0;

        for (voice *v = self->voices; v < self->voices + UC_MODULE_VOICES; v++) {
            sounding += v->mix.piece && v->mix.volume;
            uc_mix_voice_add(&v->mix, v->mix.volume, sums, count);
        }
        self->most_voices = MAX(self->most_voices, sounding);
        for (unsigned i = 0; i < count; i++)
            self->heights[MIN(abs(sums[i]), INT16_MAX)]++;
    }
}

/* The song comes to the loop point from two places, so there the score assumes nothing. */
static void forget_voices(module *self)
{
    for (voice *v = self->voices; v < self->voices + UC_MODULE_VOICES; v++)
        *v = (voice){.mix.volume = -1, .sample = -1};
}

static void write_score(module *self)
{
    self->score = score_new();
    forget_voices(self);
    for (guint t = 0; t < self->ticks->len; t++) {
        if (t == self->loop_tick) {
            SCORE_ADD(&self->score, UC_SCORE_LOOP_POINT, t > 0);
            forget_voices(self);
        }
        for (int i = 0; i < self->xmp->chn; i++)
            if (self->voice_of[i] >= 0)
                follow(self, (uint8_t)self->voice_of[i], &tick_at(self, t)->channels[i]);
        mix(self, tick_at(self, t)->length);
        self->score.wait += (uint32_t)MAX(tick_at(self, t)->length, 1);
    }
}

/* The height that all but a thousandth of what is heard stays under. */
static int peak(const module *self)
{
    uint64_t heard = 0, above = 0;
    int height = INT16_MAX;

    for (int i = 1; i <= INT16_MAX; i++)
        heard += self->heights[i];
    while (height > 0 && (above += self->heights[height]) * 1000 <= heard)
        height--;
    return height;
}

static bool compile_ticks(module *self, uc_compiled_sound *into, uc_reason *why)
{
    const int channels = assign_voices(self);

    if (channels > UC_MODULE_VOICES)
        return uc_refuse(why, "it uses %d channels; keep to %d", channels, UC_MODULE_VOICES);
    if (lay_out_all(self) >= UC_SOUND_MOST_BYTES)
        return uc_refuse(why, "its samples would take 64 MB or more; shorten them");
    self->middle_c = find_middle_c(self);
    self->gain = 1;
    write_score(self);

    const int height = peak(self);
    score_free(&self->score);
    if (height < 16)
        return uc_refuse(why, "it plays no sample loudly enough to hear; check it in a tracker");
    self->gain = MIN(1, (double)HEADROOM / height);
    write_score(self);
    into->voices = self->most_voices;
    return score_finish(&self->score, into->score, why);
}

static bool compile_loaded(uc_compiled_sound *into, xmp_context player, uc_reason *why)
{
    struct xmp_module_info info;
    g_autofree module *self = g_new0(module, 1);
    g_autoptr(GArray) ticks = g_array_new(FALSE, FALSE, sizeof(tick));

    xmp_get_module_info(player, &info);
    self->xmp = info.mod;
    self->ticks = ticks;
    self->pieces = into->samples;
    into->format = g_strcanon(g_strdup(info.mod->type),
                              G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS " ./-()!", '?');
    if (info.mod->smp > (int)G_N_ELEMENTS(self->layouts))
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not follow g_auto
        return uc_refuse(why, "it has %d samples; keep to 256", info.mod->smp);
    if (xmp_start_player(player, UC_MIX_RATE, XMP_FORMAT_MONO) != 0)
        return uc_refuse(why, "libxmp cannot play it; save it again");
    xmp_set_player(player, XMP_PLAYER_INTERP, XMP_INTERP_NEAREST);
    if (!record(self, player, into))
        return uc_refuse(why, "it lasts %d seconds or more; shorten it", UC_SONG_MOST_SECONDS);
    return compile_ticks(self, into, why);
}

bool compile_module(uc_compiled_sound *into, const uint8_t *data, size_t size, uc_reason *why)
{
    xmp_context player = xmp_create_context();
    const bool done = xmp_load_module_from_memory(player, data, (long)size) == 0
                          ? compile_loaded(into, player, why)
                          : uc_refuse(why, "it is not a module, or is cut short; save it again");

    into->is_music = true;
    into->kind = UC_MUSIC_MODULE;
    xmp_free_context(player);
    return done;
}
