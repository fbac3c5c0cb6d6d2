/* Opening, closing and positioning streams. */
#include "libc/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

enum { STANDARD_COUNT = 3 };

static uint8_t standard_buffers[STANDARD_COUNT][BUFSIZ];

/* Output is sent at once: a prompt must show before the key that answers it is read, and what was
 * printed must outlive a crash. */
static FILE standard[STANDARD_COUNT] = {
    {0, .readable = true, .text = true, .buffer = standard_buffers[0]},
    {1, .writable = true, .text = true, .buffering = _IONBF, .buffer = standard_buffers[1],
     .older = &standard[0]},
    {2, .writable = true, .text = true, .buffering = _IONBF, .buffer = standard_buffers[2],
     .older = &standard[1]},
};

FILE *const stdin = &standard[0], *const stdout = &standard[1], *const stderr = &standard[2];
static FILE *newest = &standard[2];

static int open_flags(const char *mode)
{
    int direction = strchr(mode, '+') ? O_RDWR : *mode == 'r' ? O_RDONLY : O_WRONLY;

    switch (*mode) {
    case 'r': return direction;
    case 'w': return direction | O_CREAT | (strchr(mode, 'x') ? O_EXCL : O_TRUNC);
    case 'a': return direction | O_CREAT | O_APPEND;
    default: return -1;
    }
}

PUBLIC FILE *fopen(const char *path, const char *mode)
{
    int flags = open_flags(mode);

    if (flags < 0) {
        errno = EINVAL;
        return NULL;
    }
    FILE *stream = malloc(sizeof *stream + BUFSIZ);
    int handle = stream ? uc_system_open(path, flags) : -1;
    if (handle < 0) {
        free(stream);
        return NULL;
    }
    *stream = (FILE){.handle = handle,
                     .readable = (flags & O_ACCMODE) != O_WRONLY,
                     .writable = (flags & O_ACCMODE) != O_RDONLY,
                     .text = !strchr(mode, 'b'),
                     .buffer = (uint8_t *)(stream + 1),
                     .older = newest};
    if (flags & O_APPEND && !stream->readable)
        uc_system_seek(handle, 0, SEEK_END);
    return newest = stream;
}

static int send(FILE *stream)
{
    size_t size = stream->unsent;

    stream->unsent = 0;
    if (!size || uc_system_write(stream->handle, stream->buffer, size) == (int)size)
        return 0;
    stream->failed = true;
    return EOF;
}

PUBLIC int fflush(FILE *stream)
{
    int result = 0;

    if (stream)
        return send(stream);
    for (stream = newest; stream; stream = stream->older)
        result |= send(stream);
    return result;
}

static void flush_all(void)
{
    fflush(NULL);
}

PUBLIC int fclose(FILE *stream)
{
    int result = send(stream) | uc_system_close(stream->handle);
    FILE **link = &newest;

    while (*link != stream)
        link = &(*link)->older;
    *link = stream->older;
    if (stream != stdin && stream != stdout && stream != stderr)
        free(stream);
    return result;
}

/* How far DOS's pointer is ahead of the program's. */
static long read_ahead(const FILE *stream)
{
    return (long)(stream->filled - stream->next) + stream->has_pushed;
}

PUBLIC int fseek(FILE *stream, long offset, int origin)
{
    if (origin == SEEK_CUR)
        offset -= read_ahead(stream);
    if (send(stream) != 0 || uc_system_seek(stream->handle, offset, origin) < 0)
        return -1;
    stream->next = stream->filled = 0;
    stream->has_pushed = stream->at_end = false;
    return 0;
}

PUBLIC long ftell(FILE *stream)
{
    long position = send(stream) == 0 ? uc_system_seek(stream->handle, 0, SEEK_CUR) : -1;

    return position < 0 ? -1 : position - read_ahead(stream);
}

PUBLIC void rewind(FILE *stream)
{
    fseek(stream, 0, SEEK_SET);
    stream->failed = false;
}

static bool refuse(FILE *stream)
{
    errno = EBADF;
    stream->failed = true;
    return false;
}

bool uc_stream_begin_reading(FILE *stream)
{
    return stream->readable ? send(stream) == 0 : refuse(stream);
}

bool uc_stream_begin_writing(FILE *stream)
{
    if (!stream->writable)
        return refuse(stream);
    uc_libc_flush_all = flush_all;
    return !stream->filled || fseek(stream, 0, SEEK_CUR) == 0;
}

PUBLIC int setvbuf(FILE *stream, char *buffer, int mode, size_t size)
{
    (void)buffer, (void)size;
    stream->buffering = mode;
    return 0;
}

PUBLIC void setbuf(FILE *stream, char *buffer)
{
    setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ);
}

PUBLIC int fileno(FILE *stream)
{
    return stream->handle;
}

PUBLIC int feof(FILE *stream)
{
    return stream->at_end;
}

PUBLIC int ferror(FILE *stream)
{
    return stream->failed;
}

PUBLIC void clearerr(FILE *stream)
{
    stream->at_end = stream->failed = false;
}
