/* Read before every file of old source: what its compiler had built in.
 *
 * This and the headers beside it are old source themselves. `int` and `long` have the dialect's
 * widths, and are respelt along with the program's own. */

#define __MSDOS__ 1
#define MSDOS     1
#define __int64   long long

#ifndef __DJGPP__
#define far
#define _far
#define __far
#define near
#define _near
#define __near
#define huge
#define _huge
#define __huge
#define cdecl
#define _cdecl
#define __cdecl
#define pascal
#define _pascal
#define __pascal
#define interrupt
#define _interrupt
#define __interrupt
#define _fastcall
#define _loadds
#define __loadds
#define _saveregs
#endif

#ifdef __TURBOC__
#define __UC_16_BIT__

extern union {
    unsigned short word[10];
    unsigned char byte[8];
} uc_shim_cpu;

#define _AX    (uc_shim_cpu.word[0])
#define _BX    (uc_shim_cpu.word[1])
#define _CX    (uc_shim_cpu.word[2])
#define _DX    (uc_shim_cpu.word[3])
#define _SI    (uc_shim_cpu.word[4])
#define _DI    (uc_shim_cpu.word[5])
#define _BP    (uc_shim_cpu.word[6])
#define _DS    (uc_shim_cpu.word[7])
#define _ES    (uc_shim_cpu.word[8])
#define _FLAGS (uc_shim_cpu.word[9])
#define _AL    (uc_shim_cpu.byte[0])
#define _AH    (uc_shim_cpu.byte[1])
#define _BL    (uc_shim_cpu.byte[2])
#define _BH    (uc_shim_cpu.byte[3])
#define _CL    (uc_shim_cpu.byte[4])
#define _CH    (uc_shim_cpu.byte[5])
#define _DL    (uc_shim_cpu.byte[6])
#define _DH    (uc_shim_cpu.byte[7])
#endif

/* For the rewrite. */
void *uc_shim_pointer(unsigned long address);
unsigned long uc_shim_address(const volatile void *pointer);
long uc_mark_unsigned(long divisor);

/* What a function is when it is called with no header, where `int f()` would not do. */
void *uc_loose_malloc(unsigned), *uc_loose_calloc(unsigned, unsigned), *uc_loose_realloc();
void *uc_loose_farmalloc(unsigned long), *uc_loose_farcalloc(unsigned long, unsigned long);
void *uc_loose__fmalloc(unsigned), *uc_loose_memcpy(), *uc_loose_memset(), *uc_loose_fopen();
char *uc_loose_strcpy(), *uc_loose_strcat(), *uc_loose_strdup(), *uc_loose_strchr();
char *uc_loose_strrchr(), *uc_loose_strstr(), *uc_loose_strtok(), *uc_loose_strupr();
char *uc_loose_strlwr(), *uc_loose_itoa(), *uc_loose_ltoa(), *uc_loose_getenv();
long uc_loose_atol(), uc_loose_labs(long), uc_loose_clock(), uc_loose_time(void *);
long uc_loose_biostime(), uc_loose_filelength(), uc_loose_farcoreleft(), uc_loose_coreleft();
double uc_loose_sin(double), uc_loose_cos(double), uc_loose_tan(double), uc_loose_atan(double);
double uc_loose_sqrt(double), uc_loose_fabs(double), uc_loose_floor(double), uc_loose_atof();
double uc_loose_pow(double, double), uc_loose_atan2(double, double);
