/* Keeps the DOS C library's functions apart from the host's, whose headers come first. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define scanf    dos_scanf
#define fscanf   dos_fscanf
#define sscanf   dos_sscanf
#define vscanf   dos_vscanf
#define vfscanf  dos_vfscanf
#define vsscanf  dos_vsscanf
#define abs      dos_abs
#define labs     dos_labs
#define llabs    dos_llabs
#define div      dos_div
#define ldiv     dos_ldiv
#define rand     dos_rand
#define srand    dos_srand
#define atoi     dos_atoi
#define atol     dos_atol
#define strtol   dos_strtol
#define strtoll  dos_strtoll
#define strtoul  dos_strtoul
#define strtoull dos_strtoull

unsigned long long strtoull(const char *text, char **end, int base);
