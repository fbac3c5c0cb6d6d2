#ifndef UC_OLD_STRING_H
#define UC_OLD_STRING_H

#include <stddef.h>

void *memcpy(void *, const void *, size_t), *_fmemcpy(void *, const void *, size_t);
void *memmove(void *, const void *, size_t), *_fmemmove(void *, const void *, size_t);
void *memset(void *, int, size_t), *_fmemset(void *, int, size_t);
void *memchr(const void *, int, size_t), *_fmemchr(const void *, int, size_t);
int memcmp(const void *, const void *, size_t), _fmemcmp(const void *, const void *, size_t);
void movmem(const void *, void *, unsigned), setmem(void *, unsigned, int);
void movedata(unsigned, unsigned, unsigned, unsigned, size_t);

size_t strlen(const char *), _fstrlen(const char *);
char *strcpy(char *, const char *), *_fstrcpy(char *, const char *);
char *strncpy(char *, const char *, size_t), *_fstrncpy(char *, const char *, size_t);
char *strcat(char *, const char *), *_fstrcat(char *, const char *);
char *strncat(char *, const char *, size_t), *strdup(const char *);
char *strupr(char *), *strlwr(char *), *strtok(char *, const char *), *strerror(int);

int strcmp(const char *, const char *), _fstrcmp(const char *, const char *);
int stricmp(const char *, const char *), strcmpi(const char *, const char *);
int strncmp(const char *, const char *, size_t), strnicmp(const char *, const char *, size_t);
int strcasecmp(const char *, const char *), strncasecmp(const char *, const char *, size_t);

char *strchr(const char *, int), *strrchr(const char *, int);
char *strstr(const char *, const char *), *strpbrk(const char *, const char *);
size_t strspn(const char *, const char *), strcspn(const char *, const char *);

#endif
