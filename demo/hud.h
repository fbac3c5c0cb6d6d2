/* The shooter's status bar, under the split. */
#ifndef DEMO_HUD_H
#define DEMO_HUD_H

#include <unchain/unchain.h>

void hud_open(const uc_canvas *panel);

/* The panel has only one page, so this redraws just what has changed. Call it early in the frame,
 * before the beam gets there. */
void hud_update(void);

#endif
