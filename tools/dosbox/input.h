/* Scripted keys and mouse, as the SDL 1.2 events that DOSBox takes. */
#ifndef UNCHAIN_DOSBOX_INPUT_H
#define UNCHAIN_DOSBOX_INPUT_H

#include "capture/link.h"
#include "pc/host/script.h"

/* A mapper file in which each key's SDL symbol is its uc_key. It leaves out DOSBox's own hot keys,
 * so Ctrl-F9 reaches the program. */
char *input_bindings(void);

/* These fill the link's events for this turn. The picture is `width` by `height`. */
void input_key(capture_link *link, uc_key key, bool down);
void input_mouse(capture_link *link, uc_mouse from, uc_mouse to, int width, int height);

#endif
