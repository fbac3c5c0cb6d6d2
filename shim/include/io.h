#ifndef UC_OLD_IO_H
#define UC_OLD_IO_H

#define O_RDONLY 0
#define O_WRONLY 1
#define O_RDWR   2
#define O_CREAT  0x0100
#define O_TRUNC  0x0200
#define O_EXCL   0x0400
#define O_APPEND 0x0800
#define O_TEXT   0x4000
#define O_BINARY 0x8000
#define S_IWRITE 0x0080
#define S_IREAD  0x0100
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

int open(const char *, int, ...), creat(const char *, int), close(int), eof(int);
int access(const char *, int), unlink(const char *);
int read(int, void *, unsigned), write(int, const void *, unsigned);
long lseek(int, long, int), tell(int), filelength(int);

#endif
