/* What the parts of the host PC ask of each other. */
#ifndef UNCHAIN_HOST_PARTS_H
#define UNCHAIN_HOST_PARTS_H

#include "pc/host/host.h"

/* options.c: the UNCHAIN_* variables. */
typedef struct uc_options {
    bool headless;
    uint32_t frames; /* 0: no limit */
    const char *keys, *record, *shot, *hashes;
} uc_options;

extern uc_options uc_host_options;
uc_options uc_options_from_environment(void);
const char *uc_option_text(const char *variable); /* NULL if it is unset or empty */
bool uc_option_flag(const char *variable);

/* power.c */
void uc_host_wake(void);
void uc_host_power_on(uc_options options);
void uc_host_stop(void);         /* ends the program with success, unless it is already ending */
void uc_host_mind_the_end(void); /* after each frame */
_Noreturn void uc_host_exit(int status);

/* clock.c: after a change to when the next line or timer interrupt is due. */
void uc_host_reschedule(void);

/* beam.c: the program has read this from the status port. */
void uc_host_saw_status(uint8_t value);

/* capture.c: --shot and --hashes. */
_Noreturn void uc_host_cannot_write(const char *path); /* for the reason in errno */
const char *uc_capture_place(const char *path, char whole[FILENAME_MAX]); /* checked, absolute */
void uc_capture_begin(void);
void uc_capture_frame(const uc_picture *picture);
void uc_capture_end(void);

/* The first of unchain-001.EXTENSION, unchain-002... that is free, until the next call. */
const char *uc_capture_new_name(const char *extension);

/* input.c: --keys, --record and the window's events all meet here, at a retrace. */
void uc_input_begin(void);
void uc_input_end(void);
void uc_input_deliver(uc_input input);
void uc_input_play_script(void);

#define UC_NO_SOUND "sound is not modelled, so the program will be silent"

/* pic.c: the interrupt controller, and the processor's side of it. */
enum { UC_IRQ_TIMER, UC_IRQ_KEYBOARD };
enum { UC_PIC_COMMAND = 0x20, UC_PIC_MASK = 0x21, UC_PIC_END_OF_INTERRUPT = 0x20 };
void uc_pic_reset(void);
void uc_pic_raise(int irq);
void uc_pic_serve(void);
void uc_pic_hold(void); /* CLI, at no cost in time */
uint8_t uc_pic_in(uint16_t port);
void uc_pic_out(uint16_t port, uint8_t value);

/* pit.c: the timer chip, and the port that it shares with the speaker. */
enum { UC_PIT_CHANNEL_0 = 0x40, UC_PIT_CONTROL = 0x43, UC_SPEAKER = 0x61 };
void uc_pit_reset(void);
uint64_t uc_pit_due(void);
bool uc_pit_as_booted(void); /* ticking 18.2 times a second */
void uc_pit_fire(void);
uint8_t uc_pit_in(uint16_t port);
void uc_pit_out(uint16_t port, uint8_t value);

/* keyboard.c */
enum { UC_KEYBOARD_DATA = 0x60, UC_KEYBOARD_STATUS = 0x64 };
void uc_keyboard_reset(void);
void uc_keyboard_key(uc_key key, bool down);
bool uc_keyboard_held(uc_key key);
void uc_keyboard_tick(void);
uint8_t uc_keyboard_in(uint16_t port);

/* mouse.c */
void uc_mouse_reset(void);
void uc_mouse_move(uc_mouse to);
uc_mouse uc_mouse_now(void);

/* window.c: opens at the first frame. */
void uc_window_frame(const uc_picture *picture);
void uc_window_show(const uc_picture *picture); /* at once, and takes no events */
struct SDL_Window *uc_window_of_game(void);
struct SDL_Point uc_window_pixel_at(struct SDL_Point in_window); /* of the picture */

#endif
