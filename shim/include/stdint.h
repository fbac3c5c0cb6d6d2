#ifndef UC_OLD_STDINT_H
#define UC_OLD_STDINT_H

typedef signed char int8_t;
typedef short int16_t;
typedef long int32_t, intptr_t;
typedef long long int64_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned long uint32_t, uintptr_t;
typedef unsigned long long uint64_t;

#define INT8_MIN   (-128)
#define INT8_MAX   127
#define UINT8_MAX  255
#define INT16_MIN  (-32767 - 1)
#define INT16_MAX  32767
#define UINT16_MAX 0xFFFF
#define INT32_MIN  (-2147483647L - 1)
#define INT32_MAX  2147483647L
#define UINT32_MAX 0xFFFFFFFFUL

#endif
