#include "pc/scancode.h"

static void press(uc_keys *keys, uint8_t key)
{
    if ((uint8_t)(keys->fed - keys->taken) < UC_KEY_QUEUE) {
        keys->queue[keys->fed % UC_KEY_QUEUE] = key;
        keys->fed++;
    }
}

void uc_keys_feed(uc_keys *keys, uint8_t byte)
{
    if (keys->to_skip) {
        if (--keys->to_skip == 0 && byte == UC_KEY_NUM_LOCK)
            press(keys, UC_KEY_PAUSE);
    } else if (byte == UC_SCAN_PAUSE) {
        keys->to_skip = 2; /* Pause poses as Ctrl and Num Lock */
    } else if (byte == UC_SCAN_EXTENDED) {
        keys->extended = 0x80;
    } else if (byte < UC_SCAN_EXTENDED) { /* above it are the answers to commands */
        uint8_t key = (uint8_t)((byte & 0x7F) | keys->extended);
        bool down = !(byte & UC_SCAN_RELEASE);

        keys->extended = 0;
        if (key == (0x80 | UC_KEY_LEFT_SHIFT) || key == (0x80 | UC_KEY_RIGHT_SHIFT))
            return; /* the keyboard wraps its grey keys in these, to undo Num Lock and Shift */
        if (down && !keys->held[key])
            press(keys, key);
        keys->held[key] = down;
    }
}

uc_key uc_keys_take(uc_keys *keys)
{
    uint8_t key = UC_KEY_NONE;

    if (keys->taken != keys->fed) {
        key = keys->queue[keys->taken % UC_KEY_QUEUE];
        keys->taken++;
    }
    return (uc_key)key;
}

char uc_key_char(uc_key key, bool shift)
{
    /* By scan code. The literals are cut where an octal escape meets a digit. */
    static const char plain[] = "\0\033"
                                "1234567890-=\b\tqwertyuiop[]\r\0asdfghjkl;'`\0\\zxcvbnm,./\0*\0 ";
    static const char shifted[] =
        "\0\033!@#$%^&*()_+\b\tQWERTYUIOP{}\r\0ASDFGHJKL:\"~\0|ZXCVBNM<>?\0*\0 ";
    static const char pad[] = "789-456+1230.";

    if (key == UC_KEY_PAD_ENTER || key == UC_KEY_PAD_DIVIDE)
        return plain[key & 0x7F];
    if (key >= UC_KEY_PAD_7 && key <= UC_KEY_PAD_PERIOD)
        return pad[key - UC_KEY_PAD_7];
    if (key > UC_KEY_SPACE)
        return 0;
    return (shift ? shifted : plain)[key];
}
