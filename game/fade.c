#include <unchain/game.h>

#include "blit/layout.h"

bool uc_fade_step(uc_fade *fade)
{
    int way = fade->goal - fade->amount, speed = greater(fade->speed, 1);

    if (way == 0)
        return false;
    fade->amount += greater(-speed, lesser(way, speed));
    uc_palette_fade(fade->colors, 0, fade->count, fade->target, fade->amount);
    return true;
}
