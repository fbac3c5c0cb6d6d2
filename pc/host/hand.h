/* The pointer of pc.h, as a keys file's lines move it. The host and DOSBox's pilot both follow it.
 * It is kept in half pixels, since it moves by one for each mickey, as it does through a driver. */
#ifndef UNCHAIN_HOST_HAND_H
#define UNCHAIN_HOST_HAND_H

#include <unchain/pc.h>

/* Zero is one that has not moved. It is then in the middle, where a driver puts it. */
typedef struct uc_hand {
    uc_mouse halves;
    bool moved;
} uc_hand;

/* Its pixel in a picture of this size. */
uc_mouse uc_hand_at(const uc_hand *hand, int width, int height);

void uc_hand_push(uc_hand *hand, uc_mouse mickeys, int width, int height);

/* Points it at a pixel, and returns the mickeys that a driver is to count. A program that has
 * `placed` the driver's pointer has cut that one's tie to the picture. All that is left of pointing
 * is then how far it went, so the result is the push that takes the driver's pointer as far. */
uc_mouse uc_hand_point(uc_hand *hand, uc_mouse to, bool placed, int width, int height);

#endif
