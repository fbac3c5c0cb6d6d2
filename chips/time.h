/* A chip has no clock: whoever drives it says what time it is, in these units.
 *
 * They are picoseconds, so that the dot clocks and the timer are both whole numbers to two parts in
 * a million. 64 bits last 213 days. */
#ifndef UNCHAIN_CHIPS_TIME_H
#define UNCHAIN_CHIPS_TIME_H

#include <stdint.h>

#define UC_NANOSECOND  UINT64_C(1000)
#define UC_MICROSECOND UINT64_C(1000000)
#define UC_MILLISECOND UINT64_C(1000000000)
#define UC_SECOND      UINT64_C(1000000000000)
#define UC_TIMER_COUNT UINT64_C(838095)
#define UC_NEVER       UINT64_MAX

#endif
