/* The keyboard. A key reaches uc_key_held at once, and port 60h as a real one's bytes would. */
#include "pc/host/parts.h"
#include "pc/scancode.h"

#define BYTE_TIME     (300 * UC_MICROSECOND) /* long enough for chained handlers to read it too */
#define REPEAT_DELAY  (500 * UC_MILLISECOND) /* an AT keyboard's defaults */
#define REPEAT_PERIOD (92 * UC_MILLISECOND)

static struct keyboard {
    uc_keys keys;
    uint8_t waiting[256], sent, queued; /* a ring of bytes on their way */
    uint8_t data;
    bool unread;
    uint64_t next_byte, next_repeat;
    uc_key repeating;
} keyboard;

void uc_keyboard_reset(void)
{
    keyboard = (struct keyboard){0};
}

static void send_byte(uint8_t byte)
{
    uc_keys_feed(&keyboard.keys, byte);
    if ((uint8_t)(keyboard.queued + 1) != keyboard.sent)
        keyboard.waiting[keyboard.queued++] = byte;
}

static void send_key(uc_key key, bool down)
{
    if (key & 0x80)
        send_byte(UC_SCAN_EXTENDED);
    send_byte((uint8_t)((key & 0x7F) | (down ? 0 : UC_SCAN_RELEASE)));
}

void uc_keyboard_key(uc_key key, bool down)
{
    send_key(key, down);
    if (down) {
        keyboard.repeating = key;
        keyboard.next_repeat = uc_host.now + REPEAT_DELAY;
    } else if (key == keyboard.repeating) {
        keyboard.repeating = UC_KEY_NONE;
    }
}

bool uc_keyboard_held(uc_key key)
{
    return keyboard.keys.held[key & 0xFF];
}

void uc_keyboard_tick(void)
{
    if (keyboard.repeating && uc_host.now >= keyboard.next_repeat) {
        send_key(keyboard.repeating, true);
        keyboard.next_repeat += REPEAT_PERIOD;
    }
    if (keyboard.sent != keyboard.queued && !keyboard.unread && uc_host.now >= keyboard.next_byte) {
        keyboard.data = keyboard.waiting[keyboard.sent++];
        keyboard.unread = true;
        uc_pic_raise(UC_IRQ_KEYBOARD);
    }
}

uint8_t uc_keyboard_in(uint16_t port)
{
    if (port == UC_KEYBOARD_STATUS)
        return 0x1C | keyboard.unread; /* self-test passed, not locked, ready for a command */
    if (keyboard.unread)
        keyboard.next_byte = uc_host.now + BYTE_TIME;
    keyboard.unread = false;
    return keyboard.data;
}

bool uc_key_held(uc_key key)
{
    uc_host_spend(UC_COST_POLL);
    return uc_keyboard_held(key);
}

uc_key uc_key_next(void)
{
    uc_host_spend(UC_COST_POLL);
    return uc_keys_take(&keyboard.keys);
}
