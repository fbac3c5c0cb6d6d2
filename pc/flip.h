/* What a page flip needs of the seam. The panning must be written within the sync's 64
 * microseconds, and on a slow PC an interrupt that was waiting would take longer than that. */
#ifndef UNCHAIN_PC_FLIP_H
#define UNCHAIN_PC_FLIP_H

#include <unchain/pc.h>

/* uc_wait_display, as the first step of a flip: the frame's work is done. */
void uc_retrace_approach(void);

/* uc_wait_retrace, after which no handler runs until its result is given to uc_retrace_release. */
bool uc_retrace_seize(void);
void uc_retrace_release(bool seized);

#endif
