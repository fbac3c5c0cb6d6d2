/* The type-ahead buffer: INT 9 fills it, and INT 16h empties it. */
#include "pc/host/bios/services.h"
#include "pc/host/parts.h"
#include "pc/scancode.h"

#include <ctype.h>

enum { RIGHT_SHIFT = 0x01, LEFT_SHIFT = 0x02, CTRL = 0x04, ALT = 0x08 };
enum { SCROLL_LOCK = 0x10, NUM_LOCK = 0x20, CAPS_LOCK = 0x40 };

static uint8_t extended;

void uc_bios_reset_keyboard(void)
{
    extended = 0;
    set_data_word(UC_BDA_KEY_HEAD, UC_BDA_KEY_BUFFER);
    set_data_word(UC_BDA_KEY_TAIL, UC_BDA_KEY_BUFFER);
}

/* Programs move the head and tail themselves, so neither is trusted to be in the ring. */
static uint16_t in_ring(int place)
{
    bool inside = place >= UC_BDA_KEY_BUFFER && place < UC_BDA_KEY_BUFFER_END;

    return (uint16_t)(inside ? place & ~1 : UC_BDA_KEY_BUFFER);
}

static uint16_t head(void)
{
    return in_ring(data_word(UC_BDA_KEY_HEAD));
}

static uint16_t tail(void)
{
    return in_ring(data_word(UC_BDA_KEY_TAIL));
}

static bool store(uint16_t keystroke)
{
    if (in_ring(tail() + 2) == head())
        return false;
    set_data_word(tail(), keystroke);
    set_data_word(UC_BDA_KEY_TAIL, in_ring(tail() + 2));
    return true;
}

/* Returns false for any key but a shift or a lock. */
static bool update_flags(int code, bool down)
{
    uint8_t *flags = &uc_bios_data[UC_BDA_SHIFT_FLAGS], bit;

    switch (code) {
    case UC_KEY_RIGHT_SHIFT: bit = RIGHT_SHIFT; break;
    case UC_KEY_LEFT_SHIFT: bit = LEFT_SHIFT; break;
    case UC_KEY_LEFT_CTRL: bit = CTRL; break;
    case UC_KEY_LEFT_ALT: bit = ALT; break;
    case UC_KEY_SCROLL_LOCK: bit = SCROLL_LOCK; break;
    case UC_KEY_NUM_LOCK: bit = NUM_LOCK; break;
    case UC_KEY_CAPS_LOCK: bit = CAPS_LOCK; break;
    default: return false;
    }
    uint8_t *held = bit < SCROLL_LOCK ? flags : &uc_bios_data[UC_BDA_LOCKS_HELD];
    if (bit >= SCROLL_LOCK && down && !(*held & bit)) /* and not when it repeats */
        *flags ^= bit;
    *held = (uint8_t)(down ? *held | bit : *held & ~bit);
    return true;
}

/* What Ctrl makes of a key that is not a letter, or 0. */
static uint16_t with_ctrl(int code)
{
    switch (code) {
    case UC_KEY_PAD_4: return 0x7300;
    case UC_KEY_PAD_6: return 0x7400;
    case UC_KEY_PAD_1: return 0x7500;
    case UC_KEY_PAD_3: return 0x7600;
    case UC_KEY_PAD_7: return 0x7700;
    case UC_KEY_PAD_9: return 0x8400;
    case UC_KEY_ENTER: return 0x1C0A;
    case UC_KEY_BACKSPACE: return 0x0E7F;
    case UC_KEY_LEFT_BRACKET: return 0x1A1B;
    case UC_KEY_BACKSLASH: return 0x2B1C;
    case UC_KEY_RIGHT_BRACKET: return 0x1B1D;
    default: return 0;
    }
}

/* The scan code, then the character or 0. */
static uint16_t keystroke(uc_key key, uint8_t flags)
{
    bool shift = flags & (LEFT_SHIFT | RIGHT_SHIFT);
    bool pad_digit = key >= UC_KEY_PAD_7 && key <= UC_KEY_PAD_PERIOD && key != UC_KEY_PAD_MINUS &&
                     key != UC_KEY_PAD_PLUS;
    int character = (uint8_t)uc_key_char(key, shift), code = (int)key & 0x7F;

    if ((flags & (CTRL | ALT)) == CTRL && with_ctrl(code))
        return with_ctrl(code);
    if (flags & ALT && key >= UC_KEY_1 && key <= UC_KEY_EQUALS)
        return word_of(code + 0x76, 0);
    if (key >= UC_KEY_F1 && key <= UC_KEY_F10)
        code += flags & ALT ? 0x2D : flags & CTRL ? 0x23 : shift ? 0x19 : 0;
    else if (key == UC_KEY_F11 || key == UC_KEY_F12)
        code += 0x2E;
    else if (flags & ALT || (shift && key == UC_KEY_TAB) ||
             (pad_digit && shift == !!(flags & NUM_LOCK)))
        character = 0;
    else if (isalpha(character) && flags & CTRL)
        character &= 0x1F;
    else if (isalpha(character) && flags & CAPS_LOCK)
        character ^= 0x20;
    return word_of(code, character);
}

void uc_bios_keyboard_interrupt(void)
{
    uint8_t byte = uc_keyboard_in(UC_KEYBOARD_DATA);
    bool down = !(byte & UC_SCAN_RELEASE);

    if (byte != UC_SCAN_EXTENDED && !update_flags(byte & 0x7F, down) && down)
        store(keystroke((uc_key)(byte | extended), uc_bios_data[UC_BDA_SHIFT_FLAGS]));
    extended = byte == UC_SCAN_EXTENDED ? 0x80 : 0;
    uc_pic_out(UC_PIC_COMMAND, UC_PIC_END_OF_INTERRUPT);
}

bool uc_bios_keyboard(uc_regs *r)
{
    switch (high(r->ax)) {
    case 0x00:
    case 0x10:
        uc_interrupts_on();
        while (head() == tail())
            uc_host_idle();
        r->ax = data_word(head());
        set_data_word(UC_BDA_KEY_HEAD, in_ring(head() + 2));
        break;
    case 0x01:
    case 0x11:
        r->ax = data_word(head());
        r->flags = (uint16_t)((r->flags & ~UC_FLAG_ZERO) | (head() == tail() ? UC_FLAG_ZERO : 0));
        break;
    case 0x02:
    case 0x12: r->ax = uc_bios_data[UC_BDA_SHIFT_FLAGS]; break;
    case 0x05: r->ax = !store(r->cx); break;
    default: return false;
    }
    return true;
}
