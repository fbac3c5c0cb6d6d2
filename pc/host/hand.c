#include "pc/host/hand.h"

enum { DRIVER_WIDTH = 640 };

static int within(int value, int most)
{
    return value < 0 ? 0 : value > most ? most : value;
}

static uc_mouse in_halves(const uc_hand *hand, int width, int height)
{
    const uc_mouse at = hand->halves;

    if (!hand->moved)
        return (uc_mouse){width / 2 * 2, height / 2 * 2, at.buttons};
    return (uc_mouse){within(at.x, 2 * width - 1), within(at.y, 2 * height - 2), at.buttons};
}

uc_mouse uc_hand_at(const uc_hand *hand, int width, int height)
{
    const uc_mouse at = in_halves(hand, width, height);

    return (uc_mouse){at.x / 2, at.y / 2, at.buttons};
}

void uc_hand_push(uc_hand *hand, uc_mouse mickeys, int width, int height)
{
    const uc_mouse from = in_halves(hand, width, height);

    hand->halves = (uc_mouse){from.x + mickeys.x, from.y + mickeys.y, mickeys.buttons};
    hand->moved |= mickeys.x || mickeys.y;
}

uc_mouse uc_hand_point(uc_hand *hand, uc_mouse to, bool placed, int width, int height)
{
    const uc_mouse from = uc_hand_at(hand, width, height);

    *hand = (uc_hand){{2 * to.x, 2 * to.y, to.buttons}, true};
    to = uc_hand_at(hand, width, height);
    if (!placed)
        return (uc_mouse){to.x - from.x, to.y - from.y, to.buttons};
    return (uc_mouse){to.x * DRIVER_WIDTH / width - from.x * DRIVER_WIDTH / width,
                      2 * (to.y - from.y), to.buttons};
}
