#ifndef UNCHAIN_LIBC_UNISTD_H
#define UNCHAIN_LIBC_UNISTD_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

typedef int ssize_t;
typedef long off_t;

ssize_t read(int handle, void *buffer, size_t size);
ssize_t write(int handle, const void *data, size_t size);
off_t lseek(int handle, off_t offset, int origin);
int close(int handle);
int isatty(int handle);
int unlink(const char *path);

#ifdef __cplusplus
}
#endif

#endif
