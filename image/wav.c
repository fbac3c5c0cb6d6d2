#include "image/wav.h"
#include "image/output.h"

#include <errno.h>

enum { HEADER_SIZE = 44, FRAME_SIZE = 4 };

static void put_words(FILE *file, const char *tag, const uint32_t *words, size_t count)
{
    fputs(tag, file);
    for (size_t byte = 0; byte < 4 * count; byte++)
        putc((int)(words[byte / 4] >> byte % 4 * 8 & 0xFF), file);
}

bool uc_wav_save(const char *path, FILE *samples, uint32_t rate)
{
    const long start = ftell(samples);
    const long size = fseek(samples, 0, SEEK_END) == 0 ? ftell(samples) - start : -1;
    const uint32_t format[] = {16, 2 << 16 | 1, rate, rate * FRAME_SIZE, 16 << 16 | FRAME_SIZE};
    uc_output output;
    char bytes[4096];

    if (size < 0 || fseek(samples, start, SEEK_SET) != 0)
        return false;
    errno = EFBIG;
    if ((uint64_t)size > UINT32_MAX - HEADER_SIZE || !uc_output_open(&output, path))
        return false;
    put_words(output.file, "RIFF", &(uint32_t){(uint32_t)size + HEADER_SIZE - 8}, 1);
    put_words(output.file, "WAVEfmt ", format, sizeof format / sizeof *format);
    put_words(output.file, "data", &(uint32_t){(uint32_t)size}, 1);
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, samples)) > 0;)
        fwrite(bytes, 1, count, output.file);
    return uc_output_commit(&output);
}
