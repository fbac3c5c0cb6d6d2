#ifndef UNCHAIN_LIBC_SETJMP_H
#define UNCHAIN_LIBC_SETJMP_H

#ifdef __cplusplus
extern "C" {
#endif

typedef unsigned jmp_buf[6];

__attribute__((returns_twice)) int setjmp(jmp_buf place);
__attribute__((noreturn)) void longjmp(jmp_buf place, int value);

#ifdef __cplusplus
}
#endif

#endif
