#include "chips/gameport.h"

#define LEAST_TIME   (24200 * UC_NANOSECOND)
#define TIME_PER_OHM (11 * UC_NANOSECOND)

uint8_t uc_gameport_in(const uc_gameport *port, uint64_t now)
{
    const int fallen = (now >= port->falls_at[0]) | (now >= port->falls_at[1]) << 1;

    return (uint8_t)~(port->plugged ? port->buttons << 4 | fallen : 0);
}

/* The 558's one-shots ignore a trigger while they run. */
void uc_gameport_out(uc_gameport *port, uint64_t now)
{
    for (int axis = 0; axis < 2; axis++)
        if (now >= port->falls_at[axis])
            port->falls_at[axis] = now + LEAST_TIME + port->ohms[axis] * TIME_PER_OHM;
}
