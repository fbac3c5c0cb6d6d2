/* Telling the formats apart, and running AdPlug. */
#include "sound/compile/parts.h"

#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <zlib.h>

typedef struct job {
    uc_compiled_sound *into;
    const char *ending;
    const uint8_t *data;
    size_t size;
    const uc_sound_tools *tools;
    uc_reason *why;
} job;

/* ---- AdPlug ---- */

static void limit_player(void *unused)
{
    (void)unused;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){20, 20});
    setrlimit(RLIMIT_AS, &(struct rlimit){1 << 30, 1 << 30});
}

static bool for_adplug(job it)
{
    g_autofree char *song = g_strconcat(it.tools->scratch, "/song.", it.ending, NULL);
    g_autofree char *recording = g_strconcat(it.tools->scratch, "/recording", NULL);
    g_autofree char *limit = g_strdup_printf("%d", UC_SONG_MOST_SECONDS);
    const char *const line[] = {it.tools->adplug, song, recording, limit, NULL};
    g_autoptr(GError) error = NULL;
    g_autofree char *words = NULL;
    gsize size;
    int status;

    if (!g_file_test(it.tools->adplug, G_FILE_TEST_IS_EXECUTABLE))
        return uc_refuse(
            it.why, "this Unchain was built without AdPlug; install libadplug, and build it again");
    if (!g_file_set_contents(song, (const char *)it.data, (gssize)it.size, &error) ||
        !g_spawn_sync(NULL, (char **)line, NULL, G_SPAWN_STDERR_TO_DEV_NULL, limit_player, NULL,
                      &it.into->format, NULL, &status, &error))
        return uc_refuse(it.why, "%s", error->message);
    if (!WIFEXITED(status) || WEXITSTATUS(status) == 1)
        return uc_refuse(it.why, "AdPlug cannot play it as a .%s file for the OPL; export it again",
                         it.ending);
    if (WEXITSTATUS(status) != 0 || !g_file_get_contents(recording, &words, &size, NULL))
        return uc_refuse(it.why, "%s cannot be written; free some space", recording);
    return compile_opl_song(it.into, (const uint32_t *)words, size / 4, it.why);
}

static bool midi(job it)
{
    g_autoptr(GByteArray) flat = flatten_midi(it.data, it.size, it.why);

    return flat && for_adplug((job){it.into, "mid", flat->data, flat->len, it.tools, it.why});
}

/* A .vgm is often zipped too. zlib reads either. */
static GByteArray *unzip(job it)
{
    g_autofree char *path = g_strconcat(it.tools->scratch, "/zipped", NULL);
    g_autoptr(GByteArray) plain = g_byte_array_new();
    gzFile file = g_file_set_contents(path, (const char *)it.data, (gssize)it.size, NULL)
                      ? gzopen(path, "rb")
                      : NULL;
    uint8_t block[4096];

    for (int count;
         plain->len <= UC_SOUND_MOST_BYTES && (count = gzread(file, block, sizeof block)) != 0;) {
        if (count < 0) {
            gzclose(file);
            return NULL;
        }
        g_byte_array_append(plain, block, (guint)count);
    }
    return gzclose(file) == Z_OK && plain->len <= UC_SOUND_MOST_BYTES ? g_steal_pointer(&plain)
                                                                      : NULL;
}

/* The header has a clock for each chip, which is 0 if the song does not use it. */
static bool has_other_chips(const GByteArray *vgm)
{
    static const uint8_t clocks[] = {0x0C, 0x10, 0x2C, 0x30, 0x38, 0x40, 0x44, 0x48, 0x4C, 0x54,
                                     0x58, 0x60, 0x64, 0x68, 0x6C, 0x70, 0x74, 0x80, 0x84};
    const size_t header =
        vgm->len < 0x40 ? 0 : MIN(vgm->len, 0x34 + (size_t)uc_le32(vgm->data + 0x34));

    for (size_t i = 0; i < sizeof clocks; i++)
        if (clocks[i] + 4u <= header && uc_le32(vgm->data + clocks[i]))
            return true;
    return false;
}

static bool vgm(job it)
{
    g_autoptr(GByteArray) plain = unzip(it);

    if (!plain)
        return uc_refuse(it.why, "it is cut short, or over 64 MB once unzipped; export it again");
    if (has_other_chips(plain))
        return uc_refuse(
            it.why,
            "it has parts for a chip that a PC lacks; export it for the YM3812 or YMF262 alone");
    return for_adplug((job){it.into, "vgm", plain->data, plain->len, it.tools, it.why});
}

/* ---- The others ---- */

static bool effect(job it)
{
    return compile_effect(it.into, it.data, it.size, it.why);
}

static bool impulse(job it)
{
    return uc_refuse(
        it.why, "Impulse Tracker's filters and overlapping notes would be lost; export it as XM");
}

static bool module(job it)
{
    if (it.size >= 4 && memcmp(it.data, "IMPM", 4) == 0)
        return impulse(it);
    return compile_module(it.into, it.data, it.size, it.why);
}

/* Its instruments may be samples, of type 1, or the AdLib's. Each player leaves out the other's. */
static bool scream_tracker(job it)
{
    enum { ORDER_COUNT = 0x20, INSTRUMENT_COUNT = 0x22, ORDERS = 0x60 };
    const size_t list = it.size < ORDERS ? it.size : ORDERS + uc_le16(it.data + ORDER_COUNT);
    bool samples = false, adlib = false;

    for (size_t i = 0; list + 2 * i + 2 <= it.size && i < uc_le16(it.data + INSTRUMENT_COUNT);
         i++) {
        const size_t at = 16 * (size_t)uc_le16(it.data + list + 2 * i);

        samples |= at && at < it.size && it.data[at] == 1;
        adlib |= at && at < it.size && it.data[at] > 1;
    }
    if (samples && adlib)
        return uc_refuse(it.why, "it has both samples and AdLib instruments; keep to one kind");
    return adlib ? for_adplug(it) : module(it);
}

static const struct format {
    const char *ending;
    bool (*compile)(job it);
} formats[] = {
    {"wav", effect},     {"voc", effect},     {"aiff", effect},    {"flac", effect},
    {"ogg", effect},     {"mod", module},     {"xm", module},      {"s3m", scream_tracker},
    {"it", impulse},     {"rad", for_adplug}, {"imf", for_adplug}, {"wlf", for_adplug},
    {"dro", for_adplug}, {"vgm", vgm},        {"vgz", vgm},        {"mid", midi},
    {"midi", midi},
};

static const struct format *format_of(const char *path)
{
    const char *dot = strrchr(path, '.');

    for (size_t i = 0; dot && i < G_N_ELEMENTS(formats); i++)
        if (g_ascii_strcasecmp(dot + 1, formats[i].ending) == 0)
            return &formats[i];
    return NULL;
}

bool uc_sound_is_named(const char *path)
{
    return format_of(path) != NULL;
}

bool uc_sound_compile(uc_compiled_sound *into, const char *path, const uint8_t *data, size_t size,
                      const uc_sound_tools *tools, uc_reason *why)
{
    const struct format *format = format_of(path);

    *into = (uc_compiled_sound){.samples = pieces_new(), .score = pieces_new()};
    if (!format)
        return uc_refuse(why, "it is no kind of sound that can be read; save it as a WAV file");
    if (size == 0 || size > UC_SOUND_MOST_BYTES)
        return uc_refuse(why, size ? "it is over 64 MB; shorten it"
                                   : "the file is empty; save it again");
    return format->compile((job){into, format->ending, data, size, tools, why});
}

void uc_compiled_sound_free(uc_compiled_sound *sound)
{
    g_array_unref(sound->samples);
    g_array_unref(sound->score);
    g_free(sound->format);
}
