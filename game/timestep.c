#include <unchain/game.h>

#include <assert.h>

int uc_timestep_due(uc_timestep *timestep, uint32_t elapsed)
{
    uint32_t period = timestep->period;

    assert(timestep->steps >= 1 && timestep->steps <= 1000 && period >= 1 && period <= 4000000);
    if (elapsed > period)
        elapsed = period;

    uint32_t owed = timestep->remainder + elapsed * (uint32_t)timestep->steps;
    timestep->remainder = owed % period;
    return (int)(owed / period);
}
