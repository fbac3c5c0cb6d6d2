/* What the parts of inspect/ ask of each other. Nothing outside calls in: attach.c puts hooks in
 * the host PC before main, and gdb.c is for the debugger. */
#ifndef UNCHAIN_INSPECT_H
#define UNCHAIN_INSPECT_H

#include "inspect/view/view.h"

#include <SDL_events.h>

/* attach.c and default.c. The linker is told to want these two, since no code does. */
void uc_inspect_attach(void);
void uc_inspect_warn_by_default(void);
extern bool uc_inspect_warns; /* where no option says */

/* Starts what the view needs: snapshots, the meter and, unless they are turned off, the warnings.
 */
void uc_inspect_observe(void);

/* Makes Ctrl-C end the run at its next frame, as closing the window does, with its files saved. */
void uc_inspect_catch_interrupt(void);

/* window.c */
void uc_inspector_open(void);
bool uc_inspector_take_event(const SDL_Event *event);
bool uc_inspector_hold(void);
void uc_inspector_show(const uc_vga *card); /* at once */

/* shot.c */
void uc_shot_keep_frames(void);
void uc_shot_save_last(const char *path);
bool uc_shot_save(const char *path, const uc_vga *card, uint32_t frame);

#endif
