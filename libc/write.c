/* Writing to streams. */
#include "libc/stream.h"

#include <errno.h>
#include <string.h>

static bool buffer_bytes(FILE *stream, const uint8_t *bytes, size_t size)
{
    while (size) {
        if (stream->unsent == BUFSIZ && fflush(stream) != 0)
            return false;

        size_t room = BUFSIZ - stream->unsent, step = size < room ? size : room;
        memcpy(stream->buffer + stream->unsent, bytes, step);
        stream->unsent += step;
        bytes += step;
        size -= step;
    }
    return true;
}

static bool buffer_text(FILE *stream, const uint8_t *text, size_t size)
{
    const uint8_t *end = text + size;

    for (const uint8_t *stop; (stop = memchr(text, '\n', (size_t)(end - text))); text = stop + 1) {
        if (!buffer_bytes(stream, text, (size_t)(stop - text)) ||
            !buffer_bytes(stream, (const uint8_t *)"\r\n", 2))
            return false;
    }
    return buffer_bytes(stream, text, (size_t)(end - text));
}

static bool put(FILE *stream, const void *data, size_t size)
{
    bool urgent =
        stream->buffering == _IONBF || (stream->buffering == _IOLBF && memchr(data, '\n', size));

    return uc_stream_begin_writing(stream) &&
           (stream->text ? buffer_text : buffer_bytes)(stream, data, size) &&
           (!urgent || fflush(stream) == 0);
}

PUBLIC size_t fwrite(const void *data, size_t size, size_t count, FILE *stream)
{
    return size && put(stream, data, size * count) ? count : 0;
}

PUBLIC int fputc(int c, FILE *stream)
{
    uint8_t byte = (uint8_t)c;

    return put(stream, &byte, 1) ? byte : EOF;
}

PUBLIC int putc(int c, FILE *stream)
{
    return fputc(c, stream);
}

PUBLIC int putchar(int c)
{
    return fputc(c, stdout);
}

PUBLIC int fputs(const char *text, FILE *stream)
{
    return put(stream, text, strlen(text)) ? 0 : EOF;
}

PUBLIC int puts(const char *text)
{
    return fputs(text, stdout) == EOF ? EOF : putchar('\n');
}

PUBLIC void perror(const char *subject)
{
    const char *cause = strerror(errno);

    if (subject && *subject) {
        fputs(subject, stderr);
        fputs(": ", stderr);
    }
    fputs(cause, stderr);
    fputc('\n', stderr);
}
