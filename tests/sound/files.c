#include "tests/sound/files.h"

#include <math.h>
#include <string.h>

static void put(GByteArray *to, uint64_t value, int size)
{
    for (int i = 0; i < size; i++)
        g_byte_array_append(to, &(uint8_t){(uint8_t)(value >> 8 * i)}, 1);
}

static GByteArray *put_text(GByteArray *to, const char *text, size_t size)
{
    return g_byte_array_append(to, (const uint8_t *)text, (guint)size);
}
#define PUT_TEXT(to, text) put_text(to, text, sizeof(text) - 1)

static uint64_t sample_bits(double level, int bits)
{
    const union {
        float value;
        uint32_t bits;
    } single = {(float)level};
    const union {
        double value;
        uint64_t bits;
    } twice = {level};

    if (bits >= 32)
        return bits == 32 ? single.bits : twice.bits;
    return (uint64_t)(lround(level * ((1 << (bits - 1)) - 1)) + (bits == 8 ? 128 : 0));
}

GByteArray *wav_of(tone what)
{
    const uint64_t frames = (uint64_t)(what.seconds * what.rate),
                   frame = (uint64_t)(what.channels * what.bits / 8);
    GByteArray *wav = PUT_TEXT(g_byte_array_new(), "RIFF");

    put(wav, 36 + frames * frame, 4);
    PUT_TEXT(wav, "WAVEfmt \x10\0\0\0");
    put(wav, what.bits >= 32 ? 3 : 1, 2);
    put(wav, (uint64_t)what.channels, 2);
    put(wav, (uint64_t)what.rate, 4);
    put(wav, (uint64_t)what.rate * frame, 4);
    put(wav, frame | (uint64_t)what.bits << 16, 4);
    put(PUT_TEXT(wav, "data"), frames * frame, 4);
    for (uint64_t i = 0; i < frames; i++) {
        const double level = what.height * sin(2 * G_PI * what.hertz * (double)i / what.rate);

        for (int channel = 0; channel < what.channels; channel++)
            put(wav, sample_bits(what.antiphase && channel ? -level : level, what.bits),
                what.bits / 8);
    }
    return wav;
}

GByteArray *module_of(int first_period)
{
    enum { HEADER = 1084, PATTERN = 1024, LOOPED = 64, PLUCKED = 4000 };
    const struct {
        int pattern, row, channel, sample, period, effect;
    } cells[] = {{0, 0, 0, 1, first_period, 0}, {0, 0, 1, 2, 428, 0},      {0, 4, 1, 2, 320, 0x904},
                 {0, 4, 2, 1, 285, 0x037},      {0, 6, 0, 0, 0, 0x108},    {0, 8, 1, 2, 214, 0xE92},
                 {0, 8, 0, 0, 0, 0xA04},        {0, 12, 3, 1, 570, 0x486}, {0, 15, 3, 0, 0, 0xD00},
                 {1, 0, 0, 1, 339, 0xC20},      {1, 4, 1, 2, 254, 0},      {1, 8, 2, 0, 0, 0xC00},
                 {1, 15, 3, 0, 0, 0xB01}};
    GByteArray *file = g_byte_array_set_size(g_byte_array_new(), HEADER + 2 * PATTERN);
    uint8_t *bytes = memset(file->data, 0, file->len);

    memcpy(bytes + 42, (uint8_t[]){0, LOOPED / 2, 0, 64, 0, 0, 0, LOOPED / 2}, 8);
    memcpy(bytes + 72, (uint8_t[]){PLUCKED / 512, PLUCKED / 2 & 255, 0, 64, 0, 0, 0, 1}, 8);
    memcpy(bytes + 950, (uint8_t[]){2, 127, 0, 1}, 4);
    memcpy(bytes + 1080, (uint8_t[]){'M', '.', 'K', '.'}, 4);
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
        memcpy(bytes + HEADER + cells[i].pattern * PATTERN + cells[i].row * 16 +
                   cells[i].channel * 4,
               (uint8_t[]){(uint8_t)(cells[i].period >> 8), (uint8_t)cells[i].period,
                           (uint8_t)(cells[i].sample << 4 | cells[i].effect >> 8),
                           (uint8_t)cells[i].effect},
               4);
    for (int i = 0; i < LOOPED; i++)
        put(file, (uint64_t)lround(100 * sin(2 * G_PI * i / 32)), 1);
    for (int i = 0; i < PLUCKED; i++)
        put(file,
            (uint64_t)lround(120 * sin(i * (0.3 + i / 20000.0)) * (PLUCKED - i) / (double)PLUCKED),
            1);
    return file;
}

static void pad(GByteArray *file, guint length)
{
    while (file->len < length)
        put(file, 0, 1);
}

GByteArray *ping_pong_xm(void)
{
    GByteArray *file = PUT_TEXT(g_byte_array_new(), "Extended Module: ");

    pad(file, 37);
    pad(PUT_TEXT(file, "\x1A"
                       "FastTracker v2.00   \4\1\x14\1\0\0\1\0\0\0\2\0\1\0\1\0\1\0\6\0\x7D"),
        336);
    PUT_TEXT(file, "\x09\0\0\0\0\x40\0\x84\0\x31\1\0\0\0");
    for (int cell = 1; cell < 2 * 64; cell++)
        put(file, 0x80, 1);

    const guint instrument = file->len;
    pad(PUT_TEXT(file, "\7\1"), instrument + 27);
    pad(PUT_TEXT(file, "\1\0\x28"), instrument + 263);
    pad(PUT_TEXT(file, "\x20\0\0\0\0\0\0\0\x20\0\0\0\x40\0\2\x80"), instrument + 263 + 40);
    for (int i = 0; i < 32; i++)
        put(file, i ? 4 : 0xC0, 1); /* each is a difference */
    return file;
}

GByteArray *vgm_of(const int *pitches, int count, int loop)
{
    enum { HEADER = 0x100 };
    GByteArray *file = g_byte_array_set_size(g_byte_array_new(), HEADER);
    uint32_t header[HEADER / 4] = {0x206D6756, [2] = 0x151, [0x34 / 4] = HEADER - 0x34,
                                   [0x50 / 4] = 3579545};

    PUT_TEXT(file, "\x5A\x20\x21\x5A\x23\x21\x5A\x40\x18\x5A\x43\x04\x5A\x60\xF0\x5A\x63\xF0");
    for (int i = 0; i < count; i++) {
        if (i == loop)
            header[0x1C / 4] = file->len - 0x1C;
        put(PUT_TEXT(file, "\x5A\xB0\x00\x5A\xA0"), (uint64_t)pitches[i], 1);
        put(PUT_TEXT(file, "\x5A\xB0\x31\x61"), 4410, 2);
    }
    put(file, 0x66, 1);
    header[1] = file->len - 4;
    memcpy(file->data, header, sizeof header);
    return file;
}

GByteArray *midi_of(void)
{
    return PUT_TEXT(g_byte_array_new(),
                    "MThd\0\0\0\6\0\1\0\2\0\x60"
                    "MTrk\0\0\0\x0B\x60\xFF\x51\3\x0F\x42\x40\0\xFF\x2F\0"
                    "MTrk\0\0\0\x1A\0\xC0\x10\0\x90\x3C\x70\x60\x3C\0\0\x40\x70\x60\x40\0\0\x43\x70"
                    "\x60\x43\0\0\xFF\x2F\0");
}

void save(const char *path, GByteArray *bytes)
{
    write_file(path, bytes->data, bytes->len);
    g_byte_array_unref(bytes);
}
