/* <stdio.h>, with DOS's text mode and file names. */
#include "shim/runtime/stream.h"

#include <errno.h>
#include <string.h>

enum { CTRL_Z = 0x1A };

stream uc_shim_stdin, uc_shim_stdout, uc_shim_stderr;
stream uc_shim_files[MOST_FILES];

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

size_t uc_shim_get_bytes(stream *from, char *to, size_t size)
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

stream *uc_shim_open(const char *name, const char *binary_mode, bool text)
{
    char path[UC_PATH_CAPACITY];
    stream *self = uc_shim_files;

    while (self < uc_shim_files + MOST_FILES && self->file)
        self++;
    errno = self == uc_shim_files + MOST_FILES ? EMFILE : ENOENT;
    if (self < uc_shim_files + MOST_FILES && name && uc_shim_find_file(name, path)) {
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

    return uc_shim_open(name, binary_mode, !strchr(mode, 'b'));
}

int uc_shim_close(stream *self)
{
    if (!self || !self->file)
        return EOF;
    int result = fclose(self->file);
    *self = (stream){0};
    return result;
}

WEAK int uc_old_fclose(stream *self)
{
    return uc_shim_close(self);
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

    return uc_shim_get_bytes(from, (char *)&word, size) == size ? word : EOF;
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
    return size ? (uint32_t)(uc_shim_get_bytes(from, to, (size_t)size * old_unsigned(count)) / size)
                : 0;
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

int32_t uc_shim_tell(stream *self)
{
    return self && self->file ? (int32_t)ftell(self->file) - (self->pushed != 0) : -1;
}

int uc_shim_seek(stream *self, int32_t offset, int origin)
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
    return uc_shim_seek(self, offset, origin);
}

WEAK int32_t uc_old_ftell(stream *self)
{
    return uc_shim_tell(self);
}

WEAK void uc_old_rewind(stream *self)
{
    uc_shim_seek(self, 0, SEEK_SET);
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
