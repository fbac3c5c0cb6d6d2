/* The way in: software interrupts, the default vectors, and the real-mode memory map. */
#include "pc/host/bios/services.h"
#include "pc/host/parts.h"

#include <string.h>

enum { DATA_AREA = 0x400, VIDEO = 0xA0000, ROM_FONT = 0xFFA6E, ROM_FONT_SIZE = 128 * 8 };

uint8_t uc_bios_data[256];

static uint8_t *buffer;
static size_t buffer_size;

void uc_bios_reset(void)
{
    memset(uc_bios_data, 0, sizeof uc_bios_data);
    set_data_word(UC_BDA_EQUIPMENT, 0x0025); /* a floppy drive, a mouse, 80x25 in colour */
    set_data_word(UC_BDA_MEMORY_SIZE, 640);
    uc_bios_reset_time();
    uc_bios_reset_keyboard();
    uc_bios_load_mode(0x03);
    uc_bios_reset_mouse();
}

static void just_return(void)
{
}

uc_handler uc_bios_handler(uint8_t vector)
{
    switch (vector) {
    case 0x08: return uc_bios_timer_interrupt;
    case 0x09: return uc_bios_keyboard_interrupt;
    default: return just_return;
    }
}

static bool serve(uint8_t number, uc_regs *regs)
{
    switch (number) {
    case 0x10: return uc_bios_video(regs);
    case 0x11: regs->ax = data_word(UC_BDA_EQUIPMENT); return true;
    case 0x12: regs->ax = data_word(UC_BDA_MEMORY_SIZE); return true;
    case 0x16: return uc_bios_keyboard(regs);
    case 0x1A: return uc_bios_time(regs);
    case 0x33: return uc_bios_mouse(regs);
    default: return false;
    }
}

/* Where a function has subfunctions, AL is part of its name. */
static void say_not_modelled(uint8_t number, uint16_t ax)
{
    if (number == 0x33 || (number == 0x10 && high(ax) >= 0x10))
        uc_host_notice("INT %02Xh with AX = %04Xh is not modelled, and does nothing", number, ax);
    else
        uc_host_notice("INT %02Xh with AH = %02Xh is not modelled, and does nothing", number,
                       high(ax));
}

void uc_bare_interrupt(uint8_t number, uc_regs *regs)
{
    uc_handler handler;

    uc_host_spend(UC_COST_BIOS);
    regs->flags &= (uint16_t)~UC_FLAG_CARRY;
    if (!serve(number, regs)) {
        if ((handler = uc_bare_vector(number)) != just_return || number == 0x1C) {
            handler();
        } else {
            say_not_modelled(number, regs->ax);
            regs->flags |= UC_FLAG_CARRY;
        }
    }
    buffer_size = 0;
}

void uc_bios_buffer(void *bytes, size_t size)
{
    buffer = bytes;
    buffer_size = bytes ? size : 0;
}

uint8_t *uc_bios_take_buffer(size_t size)
{
    if (size > buffer_size)
        uc_host_fail("a BIOS call needs %zu bytes at ES:DX or ES:BP; set ES and the offset from "
                     "FP_SEG and FP_OFF of a buffer that large",
                     size);
    return buffer;
}

bool uc_bios_read(uint32_t address, uint8_t *value)
{
    if (address - VIDEO < UC_VGA_PLANE_SIZE) {
        *value = uc_vram_read((uint16_t)address);
        return true;
    }
    uc_host_spend(UC_COST_BYTE);
    if (address - DATA_AREA < sizeof uc_bios_data)
        *value = uc_bios_data[address - DATA_AREA];
    else if (address - ROM_FONT < ROM_FONT_SIZE)
        *value = uc_font[(address - ROM_FONT) / 8][(address - ROM_FONT) % 8];
    else
        return false;
    return true;
}

bool uc_bios_write(uint32_t address, uint8_t value)
{
    if (address - VIDEO < UC_VGA_PLANE_SIZE) {
        uc_vram_write((uint16_t)address, value);
        return true;
    }
    uc_host_spend(UC_COST_BYTE);
    if (address - DATA_AREA >= sizeof uc_bios_data)
        return false;
    uc_bios_data[address - DATA_AREA] = value;
    return true;
}
