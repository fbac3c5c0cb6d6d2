#ifndef UNCHAIN_LIBC_FCNTL_H
#define UNCHAIN_LIBC_FCNTL_H

#ifdef __cplusplus
extern "C" {
#endif

#define O_RDONLY  0
#define O_WRONLY  1
#define O_RDWR    2
#define O_ACCMODE 3
#define O_CREAT   0x040
#define O_EXCL    0x080
#define O_TRUNC   0x200
#define O_APPEND  0x400
#define O_BINARY  0 /* handles always are; only streams have a text mode */

int open(const char *path, int flags, ...);

#ifdef __cplusplus
}
#endif

#endif
