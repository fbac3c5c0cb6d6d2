#ifndef UC_OLD_ALLOC_H
#define UC_OLD_ALLOC_H

#include <stddef.h>

void *malloc(size_t), *calloc(size_t, size_t), *realloc(void *, size_t);
void *_fmalloc(size_t), *_fcalloc(size_t, size_t), *halloc(long, size_t);
void *farmalloc(unsigned long), *farcalloc(unsigned long, unsigned long);
void *farrealloc(void *, unsigned long);
void free(void *), farfree(void *), _ffree(void *), hfree(void *);
unsigned long coreleft(void), farcoreleft(void);

#endif
