/* Reading from streams. */
#include "libc/stream.h"

#include <string.h>

enum { CTRL_Z = 26 };

static size_t read_handle(FILE *stream, void *buffer, size_t size)
{
    if (stream->at_end || !uc_stream_begin_reading(stream))
        return 0;

    int count = uc_system_read(stream->handle, buffer, size);
    stream->failed |= count < 0;
    stream->at_end = count == 0;
    return count < 0 ? 0 : (size_t)count;
}

/* The next byte on disk, which stays the next. */
static int peek(FILE *stream)
{
    if (stream->next == stream->filled) {
        stream->next = 0;
        stream->filled = read_handle(stream, stream->buffer, BUFSIZ);
    }
    return stream->filled ? stream->buffer[stream->next] : EOF;
}

PUBLIC int fgetc(FILE *stream)
{
    if (stream->has_pushed) {
        stream->has_pushed = false;
        return stream->pushed;
    }

    int c = peek(stream);
    if (c == CTRL_Z && stream->text) {
        stream->at_end = true;
        return EOF;
    }
    stream->next += c != EOF;
    if (c == '\r' && stream->text && peek(stream) == '\n')
        return stream->buffer[stream->next++];
    return c;
}

PUBLIC int getc(FILE *stream)
{
    return fgetc(stream);
}

PUBLIC int getchar(void)
{
    return fgetc(stdin);
}

PUBLIC int ungetc(int c, FILE *stream)
{
    if (c == EOF || stream->has_pushed)
        return EOF;
    stream->at_end = false;
    /* Stepping back over a line's end keeps ftell true, since on disk it may be two bytes. */
    if (c == '\n' && stream->next > 0 && stream->buffer[stream->next - 1] == '\n') {
        stream->next -=
            stream->text && stream->next > 1 && stream->buffer[stream->next - 2] == '\r' ? 2 : 1;
        return c;
    }
    stream->has_pushed = true;
    return stream->pushed = (uint8_t)c;
}

PUBLIC char *fgets(char *line, int capacity, FILE *stream)
{
    int length = 0, c = 0;

    while (length < capacity - 1 && c != '\n' && (c = fgetc(stream)) != EOF)
        line[length++] = (char)c;
    if (capacity < 1 || (c == EOF && length == 0))
        return NULL;
    line[length] = '\0';
    return line;
}

/* Reads at least a byte, unless the stream has ended or failed. */
static size_t read_some(FILE *stream, uint8_t *to, size_t size)
{
    size_t buffered = stream->filled - stream->next;

    if (!stream->text && !stream->has_pushed) {
        if (buffered) {
            size = size < buffered ? size : buffered;
            memcpy(to, stream->buffer + stream->next, size);
            stream->next += size;
            return size;
        }
        if (size >= BUFSIZ) {
            stream->next = stream->filled = 0;
            return read_handle(stream, to, size);
        }
    }

    int c = fgetc(stream);
    if (c == EOF)
        return 0;
    *to = (uint8_t)c;
    return 1;
}

PUBLIC size_t fread(void *buffer, size_t size, size_t count, FILE *stream)
{
    size_t wanted = size * count, done = 0, step = 1;

    for (; done < wanted && step; done += step)
        step = read_some(stream, (uint8_t *)buffer + done, wanted - done);
    return size ? done / size : 0;
}
