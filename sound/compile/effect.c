/* An effect: one channel of 8 bits, at the mixer's rate or a lower one. */
#include "sound/compile/parts.h"

#include <math.h>
#include <sndfile.h>
#include <string.h>

/* The mixer repeats samples, with no filter. From near its own rate that would buzz, so only a
 * sound that is coarse already keeps its rate, and its small size. */
enum { KEPT_UP_TO = 12000, LEAST_RATE = 1000, LOBES = 16 };

/* ---- libsndfile reads from memory through these ---- */

typedef struct memory {
    const uint8_t *data;
    sf_count_t size, at;
} memory;

static sf_count_t size_of(void *file)
{
    return ((memory *)file)->size;
}

static sf_count_t tell(void *file)
{
    return ((memory *)file)->at;
}

static sf_count_t seek(sf_count_t offset, int whence, void *file)
{
    const sf_count_t from = whence == SEEK_SET   ? 0
                            : whence == SEEK_CUR ? tell(file)
                                                 : size_of(file);

    return ((memory *)file)->at = CLAMP(offset, -from, size_of(file) - from) + from;
}

static sf_count_t read_bytes(void *to, sf_count_t count, void *file)
{
    memory *self = file;

    count = CLAMP(count, 0, self->size - self->at);
    memcpy(to, self->data + self->at, (size_t)count);
    self->at += count;
    return count;
}

/* ---- Samples ---- */

/* The mean of the channels. `loudest` is of any one of them. */
static GArray *read_mono(SNDFILE *file, const SF_INFO *info, float *loudest)
{
    enum { FRAMES = 256 };
    GArray *mono = g_array_new(FALSE, FALSE, sizeof(float));
    g_autofree float *frames = g_new(float, (size_t)FRAMES *(size_t)info->channels);

    for (sf_count_t count;
         mono->len < info->frames && (count = sf_readf_float(file, frames, FRAMES)) > 0;) {
        for (const float *sample = frames; count > 0; count--) {
            float mean = 0;

            for (int channel = 0; channel < info->channels; channel++, sample++) {
                const float level = isnan(*sample) ? 0 : CLAMP(*sample, -1, 1);

                *loudest = MAX(*loudest, fabsf(level));
                mean += level / (float)info->channels;
            }
            g_array_append_val(mono, mean);
        }
    }
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not follow g_auto
    return mono;
}

/* A sinc under a cosine window, at so many points in each lobe. */
enum { POINTS = 256 };

static float *new_filter(void)
{
    float *filter = g_new0(float, LOBES *POINTS + 2);

    filter[0] = 1;
    for (int i = 1; i < LOBES * POINTS; i++) {
        const double x = G_PI * i / (double)POINTS;

        filter[i] = (float)(sin(x) / x * (0.5 + 0.5 * cos(x / (double)LOBES)));
    }
    return filter;
}

/* `width` is of a lobe, in samples. */
static double filtered(const GArray *mono, const float *filter, double place, double width)
{
    const long first = MAX(0, (long)ceil(place - (double)LOBES * width));
    const long last = MIN((long)mono->len - 1, (long)(place + (double)LOBES * width));
    double sum = 0;

    for (long i = first; i <= last; i++)
        sum += g_array_index(mono, float, i) *
               filter[(int)(fabs((double)i - place) / width * (double)POINTS + 0.5)];
    return sum / width;
}

/* Returns the height of its highest, of 128. */
static long add_samples(uc_compiled_sound *into, const GArray *mono, int rate)
{
    const double stride = (double)rate / into->rate;
    const size_t count = (size_t)ceil(mono->len / stride);
    g_autofree uint8_t *bytes = g_malloc(count);
    g_autofree float *filter = new_filter();
    long highest = 0;

    for (size_t i = 0; i < count; i++) {
        const double level =
            rate == into->rate ? g_array_index(mono, float, i)
                               : filtered(mono, filter, (double)i * stride, MAX(stride, 1) * 1.05);
        const long height = CLAMP(lround(level * 128), -128, 127);

        bytes[i] = (uint8_t)(height + 128);
        highest = MAX(highest, labs(height));
    }
    pieces_add(into->samples, bytes, count, UC_LAST_PIECE);
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not follow g_auto
    return highest;
}

static char *describe(const SF_INFO *info)
{
    SF_FORMAT_INFO container = {.format = info->format & SF_FORMAT_TYPEMASK, .name = "?"};
    SF_FORMAT_INFO coding = {.format = info->format & SF_FORMAT_SUBMASK, .name = "?"};

    sf_command(NULL, SFC_GET_FORMAT_INFO, &container, sizeof container);
    sf_command(NULL, SFC_GET_FORMAT_INFO, &coding, sizeof coding);
    return g_strdup_printf("%s, %s, %d Hz, %d channel%s", container.name, coding.name,
                           info->samplerate, info->channels, info->channels == 1 ? "" : "s");
}

static bool compile_samples(uc_compiled_sound *into, SNDFILE *file, const SF_INFO *info,
                            uc_reason *why)
{
    float loudest = 0;

    if (info->samplerate < LEAST_RATE)
        return uc_refuse(why, "its rate is %d Hz; save it at %d or more", info->samplerate,
                         LEAST_RATE);
    if (info->frames / info->samplerate >= UC_EFFECT_MOST_SECONDS ||
        info->frames > UC_SOUND_MOST_BYTES / info->channels)
        return uc_refuse(why,
                         "it lasts %d seconds or more, or has over 64 million samples; shorten it",
                         UC_EFFECT_MOST_SECONDS);

    g_autoptr(GArray) mono = read_mono(file, info, &loudest);
    into->format = describe(info);
    into->rate = (uint16_t)(info->samplerate <= KEPT_UP_TO ? info->samplerate : UC_MIX_RATE);
    into->seconds = (double)mono->len / info->samplerate;
    into->voices = 1;
    if (add_samples(into, mono, info->samplerate) > 0)
        return true;
    if (loudest * 128 < 1)
        return uc_refuse(why, "it is silent, or too quiet for 8 bits; make it louder");
    return uc_refuse(why,
                     "it would be silent, since its channels cancel or it is all above 11 kHz; "
                     "save one channel of it, at a lower pitch");
}

bool compile_effect(uc_compiled_sound *into, const uint8_t *data, size_t size, uc_reason *why)
{
    SF_VIRTUAL_IO reader = {size_of, seek, read_bytes, NULL, tell};
    memory bytes = {data, (sf_count_t)size, 0};
    SF_INFO info = {0};
    SNDFILE *file = sf_open_virtual(&reader, SFM_READ, &info, &bytes);

    if (!file) {
        const char *cause = sf_strerror(NULL);

        return uc_refuse(why, "it cannot be read (%.*s); save it again as a WAV file",
                         (int)strcspn(cause, ".\n"), cause);
    }

    const bool done = compile_samples(into, file, &info, why);
    sf_close(file);
    return done;
}
