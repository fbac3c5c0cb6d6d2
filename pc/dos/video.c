/* Ports, video memory and the beam. */
#include "pc/dos/machine.h"

#include "pc/flip.h"

#include <string.h>

uint8_t uc_in(uint16_t port)
{
    if (uc_dos_watched && port == UC_INPUT_STATUS)
        return uc_probe_status();
    return uc_port_in(port);
}

void uc_out(uint16_t port, uint8_t value)
{
    if (port > UC_AC_INDEX) {
        uc_port_out(port, value);
    } else if (port > UC_SPEAKER_PORT) {
        uc_probe_polling &= port != UC_AC_INDEX;
        uc_port_out(port, value);
    } else {
        uc_timer_out(port, value);
    }
}

void uc_out_indexed(uint16_t port, uint8_t index, uint8_t value)
{
    uc_port_out_word(port, (uint16_t)((unsigned)value << 8 | index));
}

void uc_bios_mode(uint8_t mode)
{
    uc_regs regs = {0};

    regs.ax = mode;
    uc_bare_interrupt(0x10, &regs);
    uc_mouse_mode_changed();
}

uint8_t uc_vram_read(uint16_t offset)
{
    return ((volatile uint8_t *)UC_VRAM)[offset];
}

void uc_vram_write(uint16_t offset, uint8_t value)
{
    ((volatile uint8_t *)UC_VRAM)[offset] = value;
}

/* The card takes a wide store as so many bytes, so these two may use them. */
void uc_vram_fill(uint16_t offset, uint8_t value, uint16_t count)
{
    memset(UC_VRAM + offset, value, count);
}

void uc_vram_put(uint16_t offset, const uint8_t *bytes, uint16_t count)
{
    memcpy(UC_VRAM + offset, bytes, count);
}

/* This one may not: the latches hold only the last byte of a wide read. */
void uc_vram_copy(uint16_t to, uint16_t from, uint16_t count)
{
    uc_move_bytes(UC_VRAM + to, UC_VRAM + from, count);
}

uint8_t *uc_vram_borrow(void)
{
    return UC_VRAM;
}

static inline void wait_while(uint8_t bit, uint8_t state)
{
    while ((uc_port_in(UC_INPUT_STATUS) & bit) == state) {
    }
}

/* The sync lasts 64 microseconds, and on a slow PC an interrupt takes longer. So interrupts are let
 * in only while the beam is in the picture, which ends some ten lines earlier. */
bool uc_wait_sync(void)
{
    bool were_on;
    uint8_t status;

    wait_while(UC_STATUS_RETRACE, UC_STATUS_RETRACE);
    were_on = uc_interrupts_hold();
    while (!((status = uc_port_in(UC_INPUT_STATUS)) & UC_STATUS_RETRACE)) {
        if (were_on && !(status & UC_STATUS_BLANK)) {
            uc_sti();
            uc_cli();
        }
    }
    return were_on;
}

void uc_retrace_approach(void)
{
    if (uc_dos_watched)
        uc_probe_stop_work();
    uc_wait_display();
}

bool uc_retrace_seize(void)
{
    return uc_dos_watched ? uc_probe_wait() : uc_wait_sync();
}

void uc_retrace_release(bool seized)
{
    if (uc_dos_watched)
        uc_probe_start_work();
    if (uc_dos_sound_hooks)
        uc_dos_sound_hooks->sync();
    uc_interrupts_resume(seized);
}

void uc_wait_retrace(void)
{
    uc_retrace_release(uc_retrace_seize());
}

void uc_wait_display(void)
{
    uc_probe_polling = false;
    wait_while(UC_STATUS_BLANK, UC_STATUS_BLANK);
}

void uc_wait_lines(int count)
{
    for (; count > 0; count--) {
        uc_wait_display();
        wait_while(UC_STATUS_BLANK, 0);
    }
}

void uc_interrupts_off(void)
{
    uc_cli();
}

void uc_interrupts_on(void)
{
    uc_sti();
}
