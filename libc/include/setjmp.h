#ifndef UNCHAIN_LIBC_SETJMP_H
#define UNCHAIN_LIBC_SETJMP_H

typedef unsigned jmp_buf[6];

__attribute__((returns_twice)) int setjmp(jmp_buf place);
__attribute__((noreturn)) void longjmp(jmp_buf place, int value);

#endif
