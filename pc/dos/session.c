/* Taking the machine, sharing out its interrupts, and giving it back however the program ends. */
#include "pc/dos/machine.h"

#include <assert.h>

enum {
    TICK_VECTOR = 0x1C,
    IRQ_MASK_PORT = 0x21,
    OUR_IRQS = 3,
    SPEAKER_PORT = 0x61,
    SPEAKER_ON = 3
};

static bool running;
static uint8_t first_mode;
static volatile bool break_asked;

static void do_nothing(void)
{
}

static uc_handler volatile tick_handler = do_nothing;

static void bios_timer_irq(void)
{
    uc_dos_chain(UC_IRQ_TIMER);
    tick_handler();
}

static uc_handler volatile irq_handlers[UC_IRQ_COUNT] = {bios_timer_irq, uc_keyboard_irq};

static uc_handler volatile *handler_of(uint8_t vector)
{
    if (vector == TICK_VECTOR)
        return &tick_handler;
    assert(vector >= UC_IRQ_VECTORS && vector < UC_IRQ_VECTORS + UC_IRQ_COUNT);
    return &irq_handlers[vector - UC_IRQ_VECTORS];
}

uc_handler uc_bare_vector(uint8_t number)
{
    return *handler_of(number);
}

void uc_bare_set_vector(uint8_t number, uc_handler handler)
{
    uc_handler volatile *slot = handler_of(number);
    bool were_on = uc_interrupts_hold();

    *slot = handler;
    uc_interrupts_resume(were_on);
}

void uc_dos_irq(int irq)
{
    if (irq == UC_IRQ_TIMER)
        uc_timer_count_irq();
    irq_handlers[irq]();
    uc_dos_obey_break();
}

void uc_dos_ask_break(void)
{
    break_asked = true;
}

bool uc_dos_break_asked(void)
{
    return break_asked && running;
}

void uc_dos_obey_break(void)
{
    if (uc_dos_break_asked() && !uc_dos_busy())
        uc_dos_exit(UC_EXIT_BREAK);
}

static uint8_t current_mode(void)
{
    uc_regs regs = {0};

    regs.ax = 0x0F00;
    uc_bare_interrupt(0x10, &regs);
    return regs.ax & 0x7F;
}

void uc_dos_begin(void)
{
    first_mode = current_mode();
    uc_cli();
    uc_dos_hook(UC_IRQ_TIMER);
    uc_dos_hook(UC_IRQ_KEYBOARD);
    uc_timer_begin();
    running = true;
    uc_sti();
    uc_probe_begin();
}

/* The end may come inside a handler, and then its IRQ would block the lesser ones for ever. */
static void end_interrupts_in_service(void)
{
    for (int level = 0; level < 8; level++) {
        uc_port_out(UC_SECOND_PIC, UC_PIC_END);
        uc_port_out(UC_PIC, UC_PIC_END);
    }
}

void uc_dos_end(void)
{
    if (!running)
        return;
    running = false;
    uc_cli();
    end_interrupts_in_service();
    uc_port_out(IRQ_MASK_PORT, uc_port_in(IRQ_MASK_PORT) & (uint8_t)~OUR_IRQS);
    uc_timer_end();
    uc_dos_unhook(UC_IRQ_KEYBOARD);
    uc_dos_unhook(UC_IRQ_TIMER);
    uc_port_out(SPEAKER_PORT, uc_port_in(SPEAKER_PORT) & (uint8_t)~SPEAKER_ON);
    uc_sti();
    uc_keyboard_end();
    /* Setting the mode clears the screen, so spare the last words of a program that is in text. */
    if (current_mode() != first_mode)
        uc_bios_mode(first_mode);
}
