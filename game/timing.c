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

const uc_sprite *uc_animation_frame(const uc_animation *animation, unsigned age)
{
    assert(animation->count > 0 && animation->hold > 0);
    return &animation->frames[age / (unsigned)animation->hold % (unsigned)animation->count];
}

bool uc_animation_over(const uc_animation *animation, unsigned age)
{
    assert(animation->hold > 0);
    return age / (unsigned)animation->hold >= (unsigned)animation->count;
}
