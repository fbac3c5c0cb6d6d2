/* Scripted keys, mouse and joystick, as the SDL 1.2 events that DOSBox takes. */
#ifndef UNCHAIN_DOSBOX_INPUT_H
#define UNCHAIN_DOSBOX_INPUT_H

#include "capture/link.h"
#include "pc/host/script.h"

/* A mapper file in which each key's SDL symbol is its uc_key. It leaves out DOSBox's own hot keys,
 * so Ctrl-F9 reaches the program. */
char *input_bindings(void);

/* These fill the link's events for this turn. The picture is `width` by `height`. */
void input_key(capture_link *link, uc_key key, bool down);
void input_point(capture_link *link, uc_mouse to, uc_mouse mickeys, int width, int height);
void input_push(capture_link *link, uc_mouse mickeys);
void input_buttons(capture_link *link, int were_down, int are_down);
void input_stick(capture_link *link, uc_joystick stick);

/* These start or stop one of DOSBox's own recorders, which follow emulated time. */
void input_record_sound(capture_link *link);
void input_record_opl(capture_link *link);

#endif
