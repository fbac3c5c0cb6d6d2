/* Files by handle: fcntl.h and unistd.h, with remove and rename. */
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "libc/libc.h"
#include "libc/system.h"

PUBLIC int open(const char *path, int flags, ...)
{
    return uc_system_open(path, flags);
}

PUBLIC ssize_t read(int handle, void *buffer, size_t size)
{
    return uc_system_read(handle, buffer, size);
}

PUBLIC ssize_t write(int handle, const void *data, size_t size)
{
    return uc_system_write(handle, data, size);
}

PUBLIC off_t lseek(int handle, off_t offset, int origin)
{
    return uc_system_seek(handle, offset, origin);
}

PUBLIC int close(int handle)
{
    return uc_system_close(handle);
}

PUBLIC int isatty(int handle)
{
    return uc_system_is_device(handle);
}

PUBLIC int remove(const char *path)
{
    return uc_system_remove(path);
}

PUBLIC int unlink(const char *path)
{
    return uc_system_remove(path);
}

PUBLIC int rename(const char *from, const char *to)
{
    return uc_system_rename(from, to);
}
