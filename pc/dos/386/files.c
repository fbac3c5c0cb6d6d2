/* The C library's files, by DOS handle. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "libc/system.h"
#include "pc/dos/386/realmode.h"
#include "pc/dos/machine.h"

enum {
    CREATE = 0x3C00,
    OPEN = 0x3D00,
    CLOSE = 0x3E00,
    DELETE = 0x4100,
    SEEK = 0x4200,
    DESCRIBE = 0x4400,
    RENAME = 0x5600
};
enum { IS_DEVICE = 0x80, HANDLE_COUNT = 256 };

static bool appending[HANDLE_COUNT];

static int fail(int error)
{
    errno = error;
    return -1;
}

/* Passes on a result of uc_dos_call, or makes its error errno. */
static int checked(int result)
{
    switch (result) {
    case -1: return fail(EINVAL);
    case -2:
    case -3: return fail(ENOENT);
    case -4: return fail(EMFILE);
    case -5: return fail(EACCES);
    case -6: return fail(EBADF);
    default: return result < 0 ? fail(EIO) : result;
    }
}

static bool place_path(const char *path, size_t offset)
{
    size_t size = strlen(path) + 1;

    if (size > FILENAME_MAX)
        return false;
    memcpy(uc_dos_transfer + offset, path, size);
    return true;
}

/* DS:DX is `path`. For RENAME, ES:DI is the one placed after it. */
static int call_with_path(int function, const char *path)
{
    if (!place_path(path, 0))
        return fail(ENOENT);
    return checked(uc_dos_call(&(uc_regs){.ax = (uint16_t)function, .di = FILENAME_MAX}));
}

int uc_system_open(const char *path, int flags)
{
    int handle = call_with_path(OPEN | (flags & O_ACCMODE), path);
    bool exists = handle >= 0;

    if (exists && flags & (O_EXCL | O_TRUNC)) {
        uc_system_close(handle);
        handle = flags & O_EXCL ? fail(EEXIST) : call_with_path(CREATE, path);
    } else if (!exists && errno == ENOENT && flags & O_CREAT) {
        handle = call_with_path(CREATE, path);
    }
    if (handle >= 0)
        appending[handle % HANDLE_COUNT] = flags & O_APPEND;
    return handle;
}

int uc_system_read(int handle, void *buffer, size_t size)
{
    if (handle == 0)
        uc_keyboard_yield();
    return checked(uc_dos_read(handle, buffer, size));
}

int uc_system_write(int handle, const void *data, size_t size)
{
    if (appending[(unsigned)handle % HANDLE_COUNT])
        uc_system_seek(handle, 0, SEEK_END);

    int written = checked(uc_dos_write(handle, data, size));
    return written == 0 && size > 0 ? fail(ENOSPC) : written;
}

static long move_pointer(int handle, long offset, int origin)
{
    uc_regs regs = {.ax = (uint16_t)(SEEK | origin),
                    .bx = (uint16_t)handle,
                    .cx = (uint16_t)(offset >> 16),
                    .dx = (uint16_t)offset};

    return checked(uc_dos_call(&regs)) < 0 ? -1 : (long)((uint32_t)regs.dx << 16 | regs.ax);
}

/* DOS lets the pointer go before the start, and complains only at the next read. */
long uc_system_seek(int handle, long offset, int origin)
{
    if (offset >= 0)
        return move_pointer(handle, offset, origin);

    long before = move_pointer(handle, 0, SEEK_CUR);
    long target = move_pointer(handle, 0, origin) + offset;
    long after = move_pointer(handle, target < 0 ? before : target, SEEK_SET);
    return target < 0 ? fail(EINVAL) : after;
}

int uc_system_close(int handle)
{
    return checked(uc_dos_call(&(uc_regs){.ax = CLOSE, .bx = (uint16_t)handle})) < 0 ? -1 : 0;
}

bool uc_system_is_device(int handle)
{
    uc_regs regs = {.ax = DESCRIBE, .bx = (uint16_t)handle};

    return uc_dos_call(&regs) >= 0 && regs.dx & IS_DEVICE;
}

int uc_system_remove(const char *path)
{
    return call_with_path(DELETE, path) < 0 ? -1 : 0;
}

int uc_system_rename(const char *from, const char *to)
{
    if (!place_path(to, FILENAME_MAX))
        return fail(ENOENT);
    return call_with_path(RENAME, from) < 0 ? -1 : 0;
}
