/* The inside of the DOS seam. The files in this folder are the same for both back ends; 386/ and
 * watcom/ each supply what differs. */
#ifndef UNCHAIN_PC_DOS_MACHINE_H
#define UNCHAIN_PC_DOS_MACHINE_H

#include "pc/bare.h"

/* The back end's own: the pointers UC_VRAM, uc_low_memory(address) and uc_paragraph(segment),
 * UC_NORETURN, and the bare instructions uc_port_in, uc_port_out, uc_port_out_word, uc_cli, uc_sti,
 * uc_flags and uc_move_bytes (REP MOVSB). And UC_BEFORE_THE_MACHINE(name, function), which has a
 * function called before uc_dos_begin, in a program that links its file. */
#include "processor.h"

enum { UC_IRQ_TIMER, UC_IRQ_KEYBOARD };
#define UC_EACH_OTHER_IRQ(X)                                                                       \
    X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) X(14) X(15)

enum { UC_PIC = 0x20, UC_SECOND_PIC = 0xA0, UC_PIC_READ_REQUESTS = 0x0A, UC_PIC_END = 0x20 };
enum { UC_PIT_COUNTER = 0x40, UC_PIT_SPEAKER = 0x42, UC_PIT_CONTROL, UC_SPEAKER_PORT = 0x61 };

/* What a shell would report for the signal that the host gets in the same case. */
enum {
    UC_EXIT_BREAK = 130,
    UC_EXIT_INSTRUCTION = 132,
    UC_EXIT_ABORT = 134,
    UC_EXIT_DIVIDE = 136,
    UC_EXIT_MEMORY = 139
};

/* Turns interrupts off, and returns whether they were on. */
static inline bool uc_interrupts_hold(void)
{
    bool were_on = (uc_flags() & 0x200) != 0;

    uc_cli();
    return were_on;
}

static inline void uc_interrupts_resume(bool were_on)
{
    if (were_on)
        uc_sti();
}

/* ---- From the back end, with uc_bare_interrupt ---- */

/* While an IRQ is hooked it calls uc_dos_irq, which may chain to the handler from before. */
void uc_dos_hook(int irq);
void uc_dos_unhook(int irq);
void uc_dos_chain(int irq);

/* Whether an interrupt handler has cut into DOS, and so may not call it. */
bool uc_dos_busy(void);

/* Writes to DOS's standard error. */
void uc_dos_say(const char *text);

/* Calls uc_dos_end and leaves, without atexit's functions. */
UC_NORETURN void uc_dos_exit(int status);

/* ---- session.c ---- */

/* Take the machine before main, and give it back as it was. Ending twice does no harm. */
void uc_dos_begin(void);
void uc_dos_end(void);

/* Ctrl-C asks, and the program ends as soon as DOS is not busy. */
void uc_dos_ask_break(void);
bool uc_dos_break_asked(void);
void uc_dos_obey_break(void);

/* What audio.c is to be told of, so that a program with no sound does not link it. Or NULL. */
typedef struct uc_dos_sound {
    void (*timer)(void), (*sync)(void), (*stop)(void);
} uc_dos_sound;
extern const uc_dos_sound *volatile uc_dos_sound_hooks;

/* ---- vectors.c ---- */

/* These two need interrupts off. */
void uc_vectors_begin(void);
void uc_vectors_end(void);

void uc_dos_irq(int irq);

/* ---- report.c ---- */

enum { UC_FAULT_DIVIDE = 0, UC_FAULT_INSTRUCTION = 6 };

UC_NORETURN void uc_dos_fail_abort(void);
UC_NORETURN void uc_dos_fail_assertion(const char *condition, const char *file, int line);

/* `place` is the address as the linker's map gives it. */
UC_NORETURN void uc_dos_fail_fault(int exception, uint32_t place);

/* ---- video.c ---- */

/* uc_wait_retrace, unseen by the probe. It ends as uc_interrupts_hold does. */
bool uc_wait_sync(void);

/* ---- probe.c ---- */

extern bool uc_dos_watched;
extern bool uc_probe_polling; /* the program has seen that there is no sync yet */

void uc_probe_begin(void);

/* Before each BIOS mode set. */
void uc_probe_pause(void);

/* While watched, these stand in for uc_wait_sync and for the program's reads of the status. */
bool uc_probe_wait(void);
uint8_t uc_probe_status(void);
void uc_probe_stop_work(void);
void uc_probe_start_work(void); /* after uc_probe_wait, once there is time to read the clock */
void uc_probe_ticked(uint32_t counts);

/* Adds to the digest of the program's sound. */
void uc_probe_sound(uint32_t digest);

/* ---- timer.c ---- */

/* These four need interrupts off. After `hurry`, the IRQ comes at least once in so many counts, and
 * `count_irq` says whether the program's handler is due one. */
void uc_timer_begin(void);
void uc_timer_end(void);
void uc_timer_hurry(uint16_t counts);
bool uc_timer_count_irq(void);

/* The program's own write to a port that may be the timer's or the speaker's. */
void uc_timer_out(uint16_t port, uint8_t value);

/* ---- keyboard.c ---- */

void uc_keyboard_irq(void);
void uc_keyboard_end(void);

/* Gives keys back to the BIOS, for a read of the console, until the game next asks for one. */
void uc_keyboard_yield(void);

/* ---- mouse.c ---- */

/* Finds the driver, and fits its range to the picture. */
void uc_mouse_prepare(void);

/* A mode set makes the driver forget its range. */
void uc_mouse_mode_changed(void);

#endif
