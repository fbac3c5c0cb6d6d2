#ifndef UC_OLD_STDBOOL_H
#define UC_OLD_STDBOOL_H

#define bool  _Bool
#define true  1
#define false 0

#endif
