#ifndef UNCHAIN_LIBC_STDBOOL_H
#define UNCHAIN_LIBC_STDBOOL_H

#ifndef __cplusplus
#define bool  _Bool
#define true  1
#define false 0
#endif

#endif
