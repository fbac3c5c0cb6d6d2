#include <unchain/game.h>

#include <assert.h>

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
