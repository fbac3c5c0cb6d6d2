/* The old library's FILE, and the formats that are printed to one and scanned from one. */
#ifndef UNCHAIN_SHIM_STREAM_H
#define UNCHAIN_SHIM_STREAM_H

#include "shim/runtime/runtime.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct stream {
    FILE *file; /* always binary; NULL for the three standard streams */
    bool text;  /* CR LF reads as '\n', and Ctrl-Z ends it */
    bool ended, writing;
    int pushed; /* what ungetc gave back, plus one */
} stream;

enum { MOST_FILES = 250 };
extern stream uc_shim_files[MOST_FILES];
extern stream uc_shim_stdin, uc_shim_stdout, uc_shim_stderr;

stream *uc_shim_open(const char *name, const char *binary_mode, bool text);
int uc_shim_close(stream *self);
int32_t uc_shim_tell(stream *self);
int uc_shim_seek(stream *self, int32_t offset, int origin);

size_t uc_shim_get_bytes(stream *from, char *to, size_t size);
int uc_shim_get(stream *from);
int uc_shim_unget(int c, stream *from);
size_t uc_shim_put(stream *to, const char *bytes, size_t size);

/* Where printf's output goes: a stream, or else a string. */
typedef struct sink {
    stream *stream;
    char *text;
    size_t capacity, length;
} sink;

/* The arguments of a format, which may be a va_list or a test's own. */
typedef struct arguments arguments;
struct arguments {
    uint64_t (*integer)(arguments *self, bool wide);
    double (*real)(arguments *self, bool wide);
    void *(*pointer)(arguments *self);
    va_list list;
};

void uc_shim_take_list(arguments *self, va_list list); /* end self->list afterwards */
int uc_shim_print(sink *to, const char *format, arguments *values);

/* Scans a stream, or `text` if `from` is NULL. */
int uc_shim_scan(stream *from, const char *text, const char *format, arguments *targets);

/* Reads the size letters of a conversion, and returns the width of the integer that they name. */
size_t uc_shim_integer_size(const char **format, char *letter);

#endif
