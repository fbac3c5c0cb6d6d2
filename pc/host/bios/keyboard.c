/* The type-ahead buffer: INT 9 fills it, and INT 16h empties it. */
#include "pc/host/bios/services.h"
#include "pc/host/devices/device.h"

/* The bits of UC_BDA_KEYS_HELD and UC_BDA_KEYBOARD that are not those of the locks. */
enum { LEFT_CTRL = 0x01, LEFT_ALT = 0x02, PAUSED = 0x08 };
enum { AFTER_E1 = 0x01, AFTER_E0 = 0x02, RIGHT_CTRL = 0x04, RIGHT_ALT = 0x08, ENHANCED = 0x10 };

static uint8_t *const data = uc_host.bios.data;

static void empty_buffer(void)
{
    set_data_word(UC_BDA_KEY_HEAD, UC_BDA_KEY_BUFFER);
    set_data_word(UC_BDA_KEY_TAIL, UC_BDA_KEY_BUFFER);
}

void uc_bios_reset_keyboard(void)
{
    empty_buffer();
    set_data_word(UC_BDA_KEY_BOUNDS, UC_BDA_KEY_BUFFER);
    set_data_word(UC_BDA_KEY_BOUNDS + 2, UC_BDA_KEY_BUFFER_END);
    data[UC_BDA_KEYBOARD] = ENHANCED;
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

static void discard(void)
{
    set_data_word(UC_BDA_KEY_HEAD, in_ring(head() + 2));
}

/* ---- INT 9 ---- */

static void set_bits(int field, int bits, bool on)
{
    data[field] = (uint8_t)(on ? data[field] | bits : data[field] & ~bits);
}

/* Ctrl or Alt, which counts as held while either of the pair is. */
static void update_pair(int flag, int left, int right, uc_key key, bool down)
{
    set_bits(key & 0x80 ? UC_BDA_KEYBOARD : UC_BDA_KEYS_HELD, key & 0x80 ? right : left, down);
    set_bits(UC_BDA_SHIFT_FLAGS, flag,
             data[UC_BDA_KEYS_HELD] & left || data[UC_BDA_KEYBOARD] & right);
}

static void update_lock(int bit, bool down)
{
    if (down && !(data[UC_BDA_KEYS_HELD] & bit)) /* and not when it repeats */
        data[UC_BDA_SHIFT_FLAGS] ^= (uint8_t)bit;
    set_bits(UC_BDA_KEYS_HELD, bit, down);
}

/* Returns false for any key but a shift or a lock. */
static bool update_flags(uc_key key, bool down)
{
    switch (key) {
    case UC_KEY_RIGHT_SHIFT: set_bits(UC_BDA_SHIFT_FLAGS, UC_RIGHT_SHIFT, down); break;
    case UC_KEY_LEFT_SHIFT: set_bits(UC_BDA_SHIFT_FLAGS, UC_LEFT_SHIFT, down); break;
    case UC_KEY_LEFT_CTRL:
    case UC_KEY_RIGHT_CTRL: update_pair(UC_CTRL, LEFT_CTRL, RIGHT_CTRL, key, down); break;
    case UC_KEY_LEFT_ALT:
    case UC_KEY_RIGHT_ALT: update_pair(UC_ALT, LEFT_ALT, RIGHT_ALT, key, down); break;
    case UC_KEY_SCROLL_LOCK: update_lock(UC_SCROLL_LOCK, down); break;
    case UC_KEY_NUM_LOCK: update_lock(UC_NUM_LOCK, down); break;
    case UC_KEY_CAPS_LOCK: update_lock(UC_CAPS_LOCK, down); break;
    case UC_KEY_INSERT: update_lock(UC_INSERT, down); return false;
    default: return false;
    }
    return true;
}

/* With Alt held, the keypad spells a character's number, which is typed when Alt goes up. */
static void spell_number(uc_key key, bool down)
{
    const int digit = uc_key_char(key, false) - '0';
    uint8_t *number = &data[UC_BDA_ALT_NUMBER];

    if (!(data[UC_BDA_SHIFT_FLAGS] & UC_ALT) && *number) {
        store(*number);
        *number = 0;
    } else if (data[UC_BDA_SHIFT_FLAGS] & UC_ALT && down && key != UC_KEY_LEFT_ALT) {
        *number =
            key >= UC_KEY_PAD_7 && digit >= 0 && digit <= 9 ? (uint8_t)(*number * 10 + digit) : 0;
    }
}

static void take_break(void)
{
    empty_buffer();
    data[UC_BDA_BREAK] = 0x80;
    uc_bare_vector(UC_VECTOR_BREAK)();
    store(0);
}

static void take_key(uc_key key, bool down)
{
    const bool modifier = update_flags(key, down);
    const uint16_t keystroke = uc_bios_keystroke(key, data[UC_BDA_SHIFT_FLAGS]);

    spell_number(key, down);
    if (modifier || !down)
        return;
    if (data[UC_BDA_KEYS_HELD] & PAUSED) /* the key that ends a pause does nothing else */
        set_bits(UC_BDA_KEYS_HELD, PAUSED, false);
    else if (key == (uc_key)UC_SCAN_BREAK)
        take_break();
    else if (keystroke)
        store(keystroke);
}

/* Pause holds the program in here, with interrupts on. But a game that reads keys through pc.h has
 * taken them from the BIOS, as it would on DOS. */
void uc_bios_keyboard_interrupt(void)
{
    const uint8_t byte = uc_bus_in(UC_KEYBOARD_DATA), before = data[UC_BDA_KEYBOARD];
    const bool pauses = before & AFTER_E1 && byte == UC_KEY_NUM_LOCK &&
                        !(data[UC_BDA_KEYS_HELD] & PAUSED) && !uc_host.keys.game_is_reading;

    set_bits(UC_BDA_KEYBOARD, AFTER_E0, byte == UC_SCAN_EXTENDED);
    set_bits(UC_BDA_KEYBOARD, AFTER_E1,
             byte == UC_SCAN_PAUSE || (before & AFTER_E1 && (byte & 0x7F) == UC_KEY_LEFT_CTRL));
    if (byte < UC_SCAN_EXTENDED && !(before & AFTER_E1))
        take_key((uc_key)((byte & 0x7F) | (before & AFTER_E0 ? 0x80 : 0)),
                 !(byte & UC_SCAN_RELEASE));
    uc_bus_out(UC_FIRST_PIC, UC_PIC_END_OF_INTERRUPT);
    if (!pauses)
        return;
    set_bits(UC_BDA_KEYS_HELD, PAUSED, true);
    uc_interrupts_on();
    while (data[UC_BDA_KEYS_HELD] & PAUSED)
        uc_host_idle();
}

/* ---- INT 16h ---- */

/* The old functions throw away what an old keyboard could not have typed. */
static bool peek(bool enhanced, uint16_t *keystroke)
{
    for (; head() != tail(); discard()) {
        *keystroke = uc_bios_new_keystroke(data_word(head()));
        if (enhanced || uc_bios_old_keystroke(data_word(head()), keystroke))
            return true;
    }
    return false;
}

static uint8_t keys_held(void)
{
    const int locks = UC_SCROLL_LOCK | UC_NUM_LOCK | UC_CAPS_LOCK;

    return (uint8_t)((data[UC_BDA_KEYS_HELD] & (LEFT_CTRL | LEFT_ALT | locks)) |
                     (data[UC_BDA_KEYBOARD] & (RIGHT_CTRL | RIGHT_ALT)));
}

bool uc_bios_keyboard(uc_regs *r)
{
    const bool enhanced = high(r->ax) & 0x10;

    switch (high(r->ax)) {
    case 0x00:
    case 0x10:
        uc_interrupts_on();
        while (!peek(enhanced, &r->ax))
            uc_host_idle();
        discard();
        break;
    case 0x01:
    case 0x11:
        r->ax = data_word(head());
        r->flags =
            (uint16_t)((r->flags & ~UC_FLAG_ZERO) | (peek(enhanced, &r->ax) ? 0 : UC_FLAG_ZERO));
        break;
    case 0x02: r->ax = data[UC_BDA_SHIFT_FLAGS]; break;
    case 0x12: r->ax = word_of(keys_held(), data[UC_BDA_SHIFT_FLAGS]); break;
    case 0x03:
        if (low(r->ax) != 5)
            return false;
        uc_keyboard_set_repeat(&uc_host.keyboard, (uint8_t)(high(r->bx) << 5 | (r->bx & 0x1F)));
        break;
    case 0x05: r->ax = !store(r->cx); break;
    default: return false;
    }
    return true;
}
