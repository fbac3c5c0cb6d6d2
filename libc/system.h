/* What the C library asks of the system under it. A failure sets errno, and returns -1. */
#ifndef UNCHAIN_LIBC_SYSTEM_H
#define UNCHAIN_LIBC_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

/* Files, as POSIX has them, under names that a program's own `open` or `read` leaves alone. */
int uc_system_open(const char *path, int flags);
int uc_system_read(int handle, void *buffer, size_t size);
int uc_system_write(int handle, const void *data, size_t size);
long uc_system_seek(int handle, long offset, int origin);
int uc_system_close(int handle);
int uc_system_remove(const char *path);
int uc_system_rename(const char *from, const char *to);
bool uc_system_is_device(int handle);

/* All the memory that malloc may have. */
void *uc_system_heap(size_t *size);

/* "NAME=value" strings, one after another, and then an empty one. */
char *uc_system_environment(void);

struct tm uc_system_date(void);
uint64_t uc_system_milliseconds(void); /* since the program began */

_Noreturn void uc_system_exit(int status);
_Noreturn void uc_system_abort(void);
_Noreturn void uc_system_assertion(const char *condition, const char *file, int line);

#endif
