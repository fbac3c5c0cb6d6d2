/* <stdio.h>, and the handles of <io.h>, with DOS's text mode and file names. */
#include "shim/runtime/stream.h"

#include <errno.h>
#include <string.h>

enum { CTRL_Z = 0x1A, FIRST_HANDLE = 5, MOST_FILES = 250 };

stream uc_shim_stdin, uc_shim_stdout, uc_shim_stderr;
static stream files[MOST_FILES];

/* ---- Bytes ---- */

/* C wants a seek between reading and writing, which the old libraries did without. */
static FILE *turn(stream *self, bool writing)
{
    if (self->writing != writing)
        fseek(self->file, 0, SEEK_CUR);
    self->writing = writing;
    return self->file;
}

static int get_from_file(stream *from)
{
    FILE *file = turn(from, false);
    int c = getc(file);

    while (from->text && c == '\r')
        c = getc(file);
    if (from->text && c == CTRL_Z) {
        ungetc(c, file);
        return EOF;
    }
    return c;
}

int uc_shim_get(stream *from)
{
    if (!from)
        uc_shim_fail("the FILE is a null pointer; check what fopen returned");

    int c = from->pushed - 1;
    from->pushed = 0;
    if (c == EOF)
        c = from->file ? get_from_file(from) : from == &uc_shim_stdin ? uc_shim_console_get() : EOF;
    from->ended = c == EOF;
    return c;
}

int uc_shim_unget(int c, stream *from)
{
    if (c != EOF) {
        from->pushed = (uint8_t)c + 1;
        from->ended = false;
    }
    return c;
}

size_t uc_shim_put(stream *to, const char *bytes, size_t size)
{
    size_t done = 0;

    if (!to)
        uc_shim_fail("the FILE is a null pointer; check what fopen returned");
    if (to == &uc_shim_stderr)
        return fwrite(bytes, 1, size, stderr);
    if (to == &uc_shim_stdout) {
        uc_shim_show(bytes, size);
        return size;
    }
    if (!to->file)
        return 0;
    FILE *file = turn(to, true);
    if (!to->text && !is_far(bytes))
        return fwrite(bytes, 1, size, file);
    for (; done < size; done++) {
        int c = uc_shim_peek(bytes + done);

        if ((to->text && c == '\n' && putc('\r', file) == EOF) || putc(c, file) == EOF)
            break;
    }
    return done;
}

static size_t get_bytes(stream *from, char *to, size_t size)
{
    char block[512];
    size_t done = 0, count = sizeof block;

    for (; done < size && count == sizeof block; done += count) {
        int c;

        for (count = 0;
             count < sizeof block && done + count < size && (c = uc_shim_get(from)) != EOF;)
            block[count++] = (char)c;
        uc_shim_copy(to + done, block, count);
    }
    return done;
}

/* ---- Opening and closing ---- */

static stream *open_stream(const char *name, const char *binary_mode, bool text)
{
    char path[UC_PATH_CAPACITY];
    stream *self = files;

    while (self < files + MOST_FILES && self->file)
        self++;
    errno = self == files + MOST_FILES ? EMFILE : ENOENT;
    if (self < files + MOST_FILES && name && uc_shim_find_file(name, path)) {
        *self = (stream){.file = fopen(path, binary_mode), .text = text};
        if (self->file)
            return self;
    }
    uc_shim_set_errno();
    return NULL;
}

WEAK stream *uc_old_fopen(const char *name, const char *mode)
{
    const char binary_mode[] = {mode[0], 'b', strchr(mode, '+') ? '+' : '\0', '\0'};

    return open_stream(name, binary_mode, !strchr(mode, 'b'));
}

static int close_stream(stream *self)
{
    if (!self || !self->file)
        return EOF;
    int result = fclose(self->file);
    *self = (stream){0};
    return result;
}

WEAK int uc_old_fclose(stream *self)
{
    return close_stream(self);
}

WEAK int uc_old_remove(const char *name)
{
    char path[UC_PATH_CAPACITY];

    return uc_shim_find_file(name, path) ? remove(path) : -1;
}
ALIAS(unlink, remove);

WEAK int uc_old_rename(const char *from, const char *to)
{
    char old[UC_PATH_CAPACITY], new[UC_PATH_CAPACITY];

    return uc_shim_find_file(from, old) && uc_shim_find_file(to, new) ? rename(old, new) : -1;
}

/* ---- Reading and writing ---- */

WEAK int uc_old_fgetc(stream *from)
{
    return uc_shim_get(from);
}
ALIAS(getc, fgetc);

WEAK int uc_old_getchar(void)
{
    return uc_shim_get(&uc_shim_stdin);
}

WEAK int uc_old_ungetc(int c, stream *from)
{
    return uc_shim_unget(c, from);
}

WEAK int uc_old_getw(stream *from)
{
    int word = 0;
    size_t size = narrow() ? 2 : 4;

    return get_bytes(from, (char *)&word, size) == size ? word : EOF;
}

/* Returns the length. Stores go through uc_shim_fill, where ASan sees them in any build. */
static int get_line(char *line, int capacity, stream *from, bool keep_end)
{
    int length = 0, c = 0;

    while (c != '\n' && length < capacity - 1 && (c = uc_shim_get(from)) != EOF)
        if (c != '\n' || keep_end)
            uc_shim_fill(line + length++, (uint8_t)c, 1);
    if (c == EOF && length == 0)
        return EOF;
    uc_shim_fill(line + length, 0, capacity > 0);
    return length;
}

WEAK char *uc_old_fgets(char *line, int capacity, stream *from)
{
    return get_line(line, capacity, from, true) == EOF ? NULL : line;
}

WEAK char *uc_old_gets(char *line)
{
    return get_line(line, INT16_MAX, &uc_shim_stdin, false) == EOF ? NULL : line;
}

WEAK uint32_t uc_old_fread(void *to, uint32_t size, uint32_t count, stream *from)
{
    size = old_unsigned(size);
    return size ? (uint32_t)(get_bytes(from, to, (size_t)size * old_unsigned(count)) / size) : 0;
}

WEAK uint32_t uc_old_fwrite(const void *from, uint32_t size, uint32_t count, stream *to)
{
    size = old_unsigned(size);
    return size ? (uint32_t)(uc_shim_put(to, from, (size_t)size * old_unsigned(count)) / size) : 0;
}

WEAK int uc_old_fputc(int c, stream *to)
{
    return uc_shim_put(to, &(char){(char)c}, 1) ? (uint8_t)c : EOF;
}
ALIAS(putc, fputc);

WEAK int uc_old_putchar(int c)
{
    return uc_old_fputc(c, &uc_shim_stdout);
}

WEAK int uc_old_putw(int word, stream *to)
{
    return uc_shim_put(to, (char *)&word, narrow() ? 2 : 4) ? word : EOF;
}

WEAK int uc_old_fputs(const char *text, stream *to)
{
    return uc_shim_put(to, text, strlen(text)) == strlen(text) ? 0 : EOF;
}

WEAK int uc_old_cputs(const char *text)
{
    return uc_old_fputs(text, &uc_shim_stdout);
}
ALIAS(_outtext, cputs);

WEAK int uc_old_puts(const char *text)
{
    uc_shim_show(text, strlen(text));
    return uc_old_fputc('\n', &uc_shim_stdout);
}

/* ---- Position and state ---- */

static int32_t tell(stream *self)
{
    return self && self->file ? (int32_t)ftell(self->file) - (self->pushed != 0) : -1;
}

static int seek(stream *self, int32_t offset, int origin)
{
    if (!self || !self->file)
        return -1;
    offset -= origin == SEEK_CUR && self->pushed;
    self->pushed = 0;
    self->ended = false;
    return fseek(self->file, offset, origin);
}

WEAK int uc_old_fseek(stream *self, int32_t offset, int origin)
{
    return seek(self, offset, origin);
}

WEAK int32_t uc_old_ftell(stream *self)
{
    return tell(self);
}

WEAK void uc_old_rewind(stream *self)
{
    seek(self, 0, SEEK_SET);
}

WEAK int uc_old_feof(const stream *self)
{
    return self->ended;
}

WEAK int uc_old_ferror(const stream *self)
{
    return self->file && ferror(self->file);
}

WEAK void uc_old_clearerr(stream *self)
{
    self->ended = false;
    if (self->file)
        clearerr(self->file);
}

WEAK int uc_old_fflush(const stream *self)
{
    return fflush(!self ? NULL : self->file ? self->file : stdout);
}

/* Buffering shows only in speed. */
WEAK int uc_old_setvbuf(void)
{
    return 0;
}
ALIAS(setbuf, setvbuf);

/* ---- Handles ---- */

/* As <fcntl.h> has them. */
enum {
    WRITES = 0x3,
    CREATE = 0x100,
    TRUNCATE = 0x200,
    EXCLUSIVE = 0x400,
    APPEND = 0x800,
    BINARY = 0x8000
};

static stream *stream_of(int handle)
{
    static stream *const standard[] = {&uc_shim_stdin, &uc_shim_stdout, &uc_shim_stderr};
    static stream closed;

    if (handle >= 0 && handle < (int)COUNT_OF(standard))
        return standard[handle];
    return handle >= FIRST_HANDLE && handle < FIRST_HANDLE + MOST_FILES
               ? &files[handle - FIRST_HANDLE]
               : &closed;
}

WEAK int uc_old_fileno(const stream *self)
{
    if (!self)
        return -1;
    return self->file ? (int)(self - files) + FIRST_HANDLE
                      : (self != &uc_shim_stdin) + (self == &uc_shim_stderr);
}

WEAK int uc_old_access(const char *name)
{
    return close_stream(open_stream(name, "rb", false));
}

WEAK int uc_old_open(const char *name, int flags)
{
    bool exists = close_stream(open_stream(name, "rb", false)) == 0;
    const char *mode = flags & WRITES ? "rb+" : "rb";

    if (exists ? flags & CREATE && flags & EXCLUSIVE : !(flags & CREATE))
        return -1;
    if (!exists || flags & TRUNCATE)
        mode = "wb+";
    else if (flags & APPEND)
        mode = "ab+";
    return uc_old_fileno(open_stream(name, mode, !(flags & BINARY)));
}

WEAK int uc_old_creat(const char *name)
{
    return uc_old_fileno(open_stream(name, "wb+", true));
}

WEAK int uc_old_close(int handle)
{
    return close_stream(stream_of(handle));
}

WEAK int uc_old_read(int handle, void *to, uint32_t size)
{
    return handle < 0 ? -1 : (int)get_bytes(stream_of(handle), to, old_unsigned(size));
}

WEAK int uc_old_write(int handle, const void *from, uint32_t size)
{
    return handle < 0 ? -1 : (int)uc_shim_put(stream_of(handle), from, old_unsigned(size));
}

WEAK int32_t uc_old_lseek(int handle, int32_t offset, int origin)
{
    return seek(stream_of(handle), offset, origin) ? -1 : tell(stream_of(handle));
}

WEAK int32_t uc_old_tell(int handle)
{
    return tell(stream_of(handle));
}

WEAK int32_t uc_old_filelength(int handle)
{
    stream *self = stream_of(handle);
    int32_t place = tell(self), length = seek(self, 0, SEEK_END) ? -1 : tell(self);

    seek(self, place, SEEK_SET);
    return length;
}

WEAK int uc_old_eof(int handle)
{
    return tell(stream_of(handle)) >= uc_old_filelength(handle);
}
