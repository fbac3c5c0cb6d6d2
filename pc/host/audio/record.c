/* Each grows in a file with no name until the end, so a run that crashes leaves the old as it was.
 */
#include "image/output.h"
#include "image/wav.h"
#include "pc/host/audio/audio.h"
#include "pc/host/parts.h"

#include <SDL_endian.h>
#include <inttypes.h>

static FILE *samples, *hashes;

static FILE *begin(FILE *old, const char **path, char whole[FILENAME_MAX])
{
    if (old)
        fclose(old);
    if (!(*path = uc_capture_place(*path, whole)))
        return NULL;

    FILE *file = tmpfile();
    if (!file)
        uc_host_cannot_write(*path);
    return file;
}

void uc_recording_begin(void)
{
    static char wav_path[FILENAME_MAX], hashes_path[FILENAME_MAX];

    samples = begin(samples, &uc_host.options.wav, wav_path);
    hashes = begin(hashes, &uc_host.options.sound_hashes, hashes_path);
}

static bool past_the_last_frame(void)
{
    return uc_host.options.frames && uc_host.frame > uc_host.options.frames;
}

void uc_recording_add(const int16_t (*more)[2], size_t count)
{
    for (size_t i = 0; i < count && !past_the_last_frame(); i++)
        fwrite((Uint16[]){SDL_SwapLE16((Uint16)more[i][0]), SDL_SwapLE16((Uint16)more[i][1])},
               sizeof *more, 1, samples);
}

void uc_recording_frame(void)
{
    if (hashes && !past_the_last_frame())
        fprintf(hashes, "%" PRIu32 " %016" PRIx64 "\n", uc_host.frame, uc_host.sound.hash);
}

static bool read_back(FILE *file)
{
    return fflush(file) == 0 && !ferror(file) && fseek(file, 0, SEEK_SET) == 0;
}

static bool save_hashes(const char *path)
{
    uc_output output;

    if (!read_back(hashes) || !uc_output_open(&output, path))
        return false;
    for (int byte; (byte = getc(hashes)) != EOF;)
        putc(byte, output.file);
    return uc_output_commit(&output);
}

void uc_recording_end(void)
{
    uc_audio_catch_up();
    if (samples && !(read_back(samples) && uc_wav_save(uc_host.options.wav, samples, UC_OPL_RATE)))
        uc_host_cannot_write(uc_host.options.wav);
    if (hashes && !save_hashes(uc_host.options.sound_hashes))
        uc_host_cannot_write(uc_host.options.sound_hashes);
}
