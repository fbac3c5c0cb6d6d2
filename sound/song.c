/* Playing a score. */
#include "sound/driver.h"

#include <string.h>

enum { FADE_STEP = 256 }; /* samples from one change of a fading volume to the next */

uc_mix_voice uc_song_voices[UC_MODULE_VOICES];

typedef struct place {
    const uc_sound_piece *piece;
    const uint8_t *byte;
} place;

static struct song {
    const uc_music *music;
    bool loops;
    place next, loop_point;
    const uint8_t *repeat_end, *after_repeat; /* NULL outside one */
    unsigned bank, voice_count;
    int32_t wait;    /* until the next command; below 0 if we are behind */
    uint32_t spare;  /* of the clock's counts, times UC_MIX_RATE */
    int32_t to_fade; /* until the next step */
} song;

/* Volumes in 256ths. */
static struct fade {
    int level, goal, chosen;
    int32_t steps;
    bool stopping;
} fade;

static uint8_t songs_begun;

/* ---- Volume ---- */

static int volume(void)
{
    return (fade.level + 128) / 256;
}

static void set_level(int level)
{
    fade.level = level;
    uc_adlib_volume(volume());
    if (fade.stopping && !fade.steps)
        uc_song_play(NULL, false);
}

void uc_song_fade(int to, int milliseconds, bool then_stop)
{
    if (!then_stop)
        fade.chosen = to * 256;
    if (fade.stopping && !then_stop)
        return;
    fade.goal = to * 256;
    fade.stopping = then_stop;
    fade.steps = (int32_t)milliseconds * (UC_MIX_RATE / 10) / (100L * FADE_STEP);
    if (!fade.steps || (then_stop && !song.music)) {
        fade.steps = 0;
        set_level(fade.goal);
    }
}

static void pass_time(int32_t samples)
{
    song.wait -= samples;
    for (song.to_fade -= samples; song.to_fade <= 0 && song.music;) {
        song.to_fade += FADE_STEP;
        if (fade.steps) {
            int change = (int)((fade.goal - fade.level) / fade.steps--);

            set_level(fade.level + change);
        }
    }
}

/* ---- Commands ---- */

static uint8_t take_byte(void)
{
    return *song.next.byte++;
}

static uint16_t take_word(void)
{
    unsigned low = take_byte();

    return (uint16_t)(low | (unsigned)take_byte() << 8);
}

static void go_to(const uc_sound_piece *piece)
{
    song.next.piece = piece;
    song.next.byte = piece->bytes;
}

static void begin_repeat(void)
{
    const uint8_t *from = song.music->score[take_byte()].bytes;

    from += take_word();
    song.repeat_end = from + take_byte();
    song.after_repeat = song.next.byte;
    song.next.byte = from;
}

static void command_voice(uint8_t command)
{
    unsigned number = command % UC_MODULE_VOICES;
    uc_mix_voice *voice = &uc_song_voices[number];

    if (number >= song.voice_count)
        song.voice_count = number + 1;
    switch (command - number) {
    case UC_SCORE_NOTE:
    case UC_SCORE_NOTE_AT:
        voice->piece = song.music->samples + take_word();
        voice->at = command < UC_SCORE_NOTE_AT ? 0 : (uint32_t)take_word() << 16;
        break;
    case UC_SCORE_STEP:
        voice->step = take_word();
        voice->step |= (uint32_t)take_byte() << 16;
        break;
    case UC_SCORE_VOLUME: voice->volume = take_byte(); break;
    default: voice->piece = NULL;
    }
}

static void command_opl(uint8_t command)
{
    unsigned index = command == UC_SCORE_CONTROL ? take_byte() : command;

    if (command >= UC_SCORE_CARRIER && command < UC_SCORE_CARRIER + UC_OPL_OFFSETS)
        uc_adlib_carrier(song.bank | (UC_OPL_LEVEL + index - UC_SCORE_CARRIER), take_byte());
    else
        uc_adlib_write(song.bank | index, take_byte());
}

static void obey_command(void)
{
    uint8_t command;

    if (song.next.byte == song.repeat_end) {
        song.next.byte = song.after_repeat;
        song.repeat_end = NULL;
    }
    switch (command = take_byte()) {
    case UC_SCORE_END:
        if (song.loops)
            song.next = song.loop_point;
        else
            uc_song_play(NULL, false);
        break;
    case UC_SCORE_LOOP_POINT:
        if (take_byte() && !song.loops)
            uc_song_play(NULL, false);
        song.loop_point = song.next;
        break;
    case UC_SCORE_NEXT_PIECE: go_to(song.next.piece + 1); break;
    case UC_SCORE_REPEAT: begin_repeat(); break;
    case UC_SCORE_WAIT: song.wait += take_byte(); break;
    case UC_SCORE_LONG_WAIT: song.wait += take_word(); break;
    case UC_SCORE_OTHER_BANK: song.bank ^= 0x100; break;
    default: (song.music->kind == UC_MUSIC_MODULE ? command_voice : command_opl)(command);
    }
}

/* ---- Playing ---- */

static bool on_opl(const uc_music *music)
{
    return music && music->kind != UC_MUSIC_MODULE;
}

static void mark_new_song(void)
{
    uc_adlib_write(UC_AUDIO_MARKED, UC_AUDIO_MARK_1);
    uc_adlib_write(UC_AUDIO_MARKED, UC_AUDIO_MARK_2);
    uc_adlib_write(UC_AUDIO_MARKED, ++songs_begun % UC_AUDIO_SONGS);
}

void uc_song_reset(void)
{
    uc_song_play(NULL, false);
    songs_begun = 0;
    uc_song_fade(UC_VOLUME_MAX, 0, false);
}

void uc_song_play(const uc_music *music, bool loop)
{
    if (on_opl(song.music))
        uc_adlib_silence();
    memset(&song, 0, sizeof song);
    memset(uc_song_voices, 0, sizeof uc_song_voices);
    if (fade.stopping) {
        fade.stopping = false;
        fade.steps = 0;
        fade.level = fade.goal = fade.chosen;
        uc_adlib_volume(volume());
    }
    if (!music || (on_opl(music) && !uc_adlib_writes_in_a_tick()))
        return;
    if (on_opl(music))
        mark_new_song();
    song.music = music;
    song.loops = loop;
    song.to_fade = FADE_STEP;
    go_to(music->score);
}

void uc_song_tick(uint16_t counts)
{
    if (!on_opl(song.music))
        return;
    song.spare += (uint32_t)counts * UC_MIX_RATE;
    counts = (uint16_t)(song.spare / UC_CLOCK_HZ);
    song.spare %= UC_CLOCK_HZ;
    pass_time(counts);
    for (int left = uc_adlib_writes_in_a_tick(); left && song.music && song.wait <= 0; left--)
        obey_command();
}

void uc_song_mix(int16_t *sums, unsigned count)
{
    while (count && song.music && !on_opl(song.music)) {
        int32_t run = song.wait < song.to_fade ? song.wait : song.to_fade;

        if (run <= 0) {
            obey_command();
            continue;
        }
        if (run > (int32_t)count)
            run = (int32_t)count;
        for (uc_mix_voice *v = uc_song_voices; v < uc_song_voices + song.voice_count; v++)
            if (v->piece)
                uc_mix_voice_add(v, (v->volume * volume() + UC_VOLUME_MAX / 2) / UC_VOLUME_MAX,
                                 sums, (unsigned)run);
        sums += run;
        count -= (unsigned)run;
        pass_time(run);
    }
}
