/* The keyboard. Every byte goes to the table of held keys. The BIOS gets it too, for getchar and
 * INT 16h, unless the game is reading that table: then the BIOS's buffer would fill, and beep. */
#include "pc/dos/machine.h"

#include "pc/scancode.h"

enum { DATA_PORT = 0x60, COMMAND_PORT = 0x64, BUSY = 0x02, HOLD_KEYS = 0xAD, SEND_KEYS = 0xAE };
enum { BIOS_ENTER = 0x1C0D, ZERO_FLAG = 0x40 };

static uc_keys keys;
static volatile bool game_is_reading;
static bool broken;

static bool break_is_held(void)
{
    return (keys.held[UC_KEY_LEFT_CTRL] || keys.held[UC_KEY_RIGHT_CTRL]) &&
           (keys.held[UC_KEY_C] || keys.held[UC_SCAN_BREAK]);
}

/* The BIOS must see the release of a Ctrl, Shift or Alt whose press it saw, or the key sticks. */
static bool bios_wants(uint8_t byte)
{
    return !game_is_reading || byte & UC_SCAN_RELEASE;
}

/* DOS may be waiting for a line, and the program cannot end until it has one. */
static void press_enter(void)
{
    uc_regs regs = {0};

    regs.ax = 0x0500;
    regs.cx = BIOS_ENTER;
    uc_bare_interrupt(0x16, &regs);
}

static void command(uint8_t code)
{
    for (uint16_t tries = 1; tries && uc_port_in(COMMAND_PORT) & BUSY; tries++) {
    }
    uc_port_out(COMMAND_PORT, code);
}

/* Reading a byte lets the controller fetch the next, which the BIOS would then take for this one.
 * So the keyboard is held off until both have read it, as IBM's BIOS does for itself. */
void uc_keyboard_irq(void)
{
    uint8_t byte;

    command(HOLD_KEYS);
    byte = uc_port_in(DATA_PORT);
    uc_keys_feed(&keys, byte);
    if (break_is_held() && !broken) {
        broken = true;
        press_enter();
        uc_port_out(UC_PIC, UC_PIC_END);
        uc_dos_ask_break();
    } else if (bios_wants(byte)) {
        uc_dos_chain(UC_IRQ_KEYBOARD);
    } else {
        uc_port_out(UC_PIC, UC_PIC_END);
    }
    command(SEND_KEYS);
}

void uc_keyboard_yield(void)
{
    game_is_reading = false;
}

/* Keys that were meant for the game must not be typed at the prompt. */
void uc_keyboard_end(void)
{
    uc_regs regs = {0};

    while (game_is_reading || broken) {
        regs.ax = 0x0100; /* which passes over the keys that an old keyboard lacks */
        uc_bare_interrupt(0x16, &regs);
        if (regs.flags & ZERO_FLAG)
            return;
        regs.ax = 0;
        uc_bare_interrupt(0x16, &regs);
    }
}

bool uc_key_held(uc_key key)
{
    game_is_reading = true;
    return keys.held[(uint8_t)key];
}

uc_key uc_key_next(void)
{
    game_is_reading = true;
    return uc_keys_take(&keys);
}
