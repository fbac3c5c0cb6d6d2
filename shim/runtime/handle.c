/* The handles of <io.h>. Each is the number of a stream. */
#include "shim/runtime/stream.h"

enum { FIRST_HANDLE = 5 }; /* DOS opens five for every program */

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
               ? &uc_shim_files[handle - FIRST_HANDLE]
               : &closed;
}

WEAK int uc_old_fileno(const stream *self)
{
    if (!self)
        return -1;
    return self->file ? (int)(self - uc_shim_files) + FIRST_HANDLE
                      : (self != &uc_shim_stdin) + (self == &uc_shim_stderr);
}

WEAK int uc_old_access(const char *name)
{
    return uc_shim_close(uc_shim_open(name, "rb", false));
}

WEAK int uc_old_open(const char *name, int flags)
{
    bool exists = uc_shim_close(uc_shim_open(name, "rb", false)) == 0;
    const char *mode = flags & WRITES ? "rb+" : "rb";

    if (exists ? flags & CREATE && flags & EXCLUSIVE : !(flags & CREATE))
        return -1;
    if (!exists || flags & TRUNCATE)
        mode = "wb+";
    else if (flags & APPEND)
        mode = "ab+";
    return uc_old_fileno(uc_shim_open(name, mode, !(flags & BINARY)));
}

WEAK int uc_old_creat(const char *name)
{
    return uc_old_fileno(uc_shim_open(name, "wb+", true));
}

WEAK int uc_old_close(int handle)
{
    return uc_shim_close(stream_of(handle));
}

WEAK int uc_old_read(int handle, void *to, uint32_t size)
{
    return handle < 0 ? -1 : (int)uc_shim_get_bytes(stream_of(handle), to, old_unsigned(size));
}

WEAK int uc_old_write(int handle, const void *from, uint32_t size)
{
    return handle < 0 ? -1 : (int)uc_shim_put(stream_of(handle), from, old_unsigned(size));
}

WEAK int32_t uc_old_lseek(int handle, int32_t offset, int origin)
{
    return uc_shim_seek(stream_of(handle), offset, origin) ? -1 : uc_shim_tell(stream_of(handle));
}

WEAK int32_t uc_old_tell(int handle)
{
    return uc_shim_tell(stream_of(handle));
}

WEAK int32_t uc_old_filelength(int handle)
{
    stream *self = stream_of(handle);
    int32_t place = uc_shim_tell(self),
            length = uc_shim_seek(self, 0, SEEK_END) ? -1 : uc_shim_tell(self);

    uc_shim_seek(self, place, SEEK_SET);
    return length;
}

WEAK int uc_old_eof(int handle)
{
    return uc_shim_tell(stream_of(handle)) >= uc_old_filelength(handle);
}
