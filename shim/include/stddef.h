#ifndef UC_OLD_STDDEF_H
#define UC_OLD_STDDEF_H

typedef unsigned size_t;
typedef int ptrdiff_t;

#define NULL                   ((void *)0)
#define offsetof(type, member) __builtin_offsetof(type, member)

#endif
