#include "chips/keyboard.h"

#include <string.h>

#define BYTE_TIME (300 * UC_MICROSECOND) /* long enough for chained handlers to read it too */

enum { RELEASE = 0x80, DEFAULT_REPEAT = 0x2B /* after 500 ms, 10.9 times a second */ };

/* The keyboard's commands and answers. */
enum {
    SET_LIGHTS = 0xED,
    ECHO = 0xEE,
    SET_CODES = 0xF0,
    IDENTIFY = 0xF2,
    SET_REPEAT = 0xF3,
    ENABLE = 0xF4,
    DISABLE = 0xF5,
    SET_DEFAULTS = 0xF6,
    RESEND = 0xFE,
    RESET = 0xFF,
    PASSED = 0xAA,
    TRANSLATED_SET_2 = 0x41
};

/* The controller's, and the bits of its mode. */
enum {
    READ_MODE = 0x20,
    WRITE_MODE = 0x60,
    MOUSE_OFF = 0xA7,
    MOUSE_ON = 0xA8,
    TEST_SELF = 0xAA,
    TEST_LINE = 0xAB,
    KEYBOARD_OFF = 0xAD,
    KEYBOARD_ON = 0xAE,
    READ_OUTPUTS = 0xD0,
    WRITE_OUTPUTS = 0xD1,
    WRITE_AS_KEYBOARD = 0xD2,
    PULSE_NOTHING = 0xFF
};
enum { INTERRUPTS = 0x01, BOOTED = 0x04, INHIBITED = 0x10, TRANSLATES = 0x40 };

/* The delay is 1 to 4 quarters of a second. The period is (8 + A) * 2^B / 240 seconds, where A is
 * the low three bits and B the next two; it is kept in whole milliseconds. */
void uc_keyboard_set_repeat(uc_keyboard *keyboard, uint8_t typematic)
{
    const unsigned in_240ths = (8u + (typematic & 7)) << (typematic >> 3 & 3);

    keyboard->repeat_delay = (1u + (typematic >> 5 & 3)) * 250 * UC_MILLISECOND;
    keyboard->repeat_period = (in_240ths * 1000 + 120) / 240 * UC_MILLISECOND;
}

void uc_keyboard_reset(uc_keyboard *keyboard)
{
    *keyboard = (uc_keyboard){.scanning = true, .mode = INTERRUPTS | BOOTED | TRANSLATES};
    uc_keyboard_set_repeat(keyboard, DEFAULT_REPEAT);
}

/* ---- Keys ---- */

/* A key that does not fit is dropped whole. */
static void send(uc_keyboard *keyboard, uc_scan scan)
{
    if ((uint8_t)(keyboard->queued - keyboard->sent) + scan.size > UINT8_MAX)
        return;
    for (int i = 0; i < scan.size; i++)
        keyboard->waiting[keyboard->queued++] = scan.bytes[i];
}

void uc_keyboard_key(uc_keyboard *keyboard, uc_scan scan, uint64_t now)
{
    if (!keyboard->scanning || !scan.size)
        return;
    send(keyboard, scan);

    uint8_t *code = &scan.bytes[scan.size - 1];
    if (!(*code & RELEASE)) {
        keyboard->repeating = scan;
        keyboard->next_repeat = now + keyboard->repeat_delay;
        return;
    }
    *code ^= RELEASE;
    if (scan.size > 2 || memcmp(&scan, &keyboard->repeating, 1u + scan.size) == 0)
        keyboard->repeating.size = 0;
}

static bool has_byte(const uc_keyboard *keyboard)
{
    const bool keys_wait = keyboard->sent != keyboard->queued && !keyboard->command;

    return !keyboard->unread &&
           (keyboard->reply_count || (keys_wait && !(keyboard->mode & INHIBITED)));
}

uint64_t uc_keyboard_due(const uc_keyboard *keyboard)
{
    const uint64_t repeat = keyboard->repeating.size ? keyboard->next_repeat : UC_NEVER;

    return has_byte(keyboard) && keyboard->next_byte < repeat ? keyboard->next_byte : repeat;
}

bool uc_keyboard_run(uc_keyboard *keyboard, uint64_t now)
{
    if (keyboard->repeating.size && now >= keyboard->next_repeat) {
        send(keyboard, keyboard->repeating);
        keyboard->next_repeat += keyboard->repeat_period;
    }
    if (!has_byte(keyboard) || now < keyboard->next_byte)
        return false;
    if (keyboard->reply_count) {
        keyboard->data = keyboard->replies[0];
        memmove(keyboard->replies, keyboard->replies + 1, --keyboard->reply_count);
    } else {
        keyboard->data = keyboard->waiting[keyboard->sent++];
    }
    keyboard->unread = true;
    return keyboard->mode & INTERRUPTS;
}

uint8_t uc_keyboard_in(uc_keyboard *keyboard, uint16_t port, uint64_t now)
{
    if (port == UC_KEYBOARD_STATUS)
        return 0x1C | keyboard->unread; /* self-test passed, not locked, ready for a command */
    if (keyboard->unread)
        keyboard->next_byte = now + BYTE_TIME;
    keyboard->unread = false;
    return keyboard->data;
}

/* ---- Commands ---- */

static void reply(uc_keyboard *keyboard, uint8_t byte)
{
    if (keyboard->reply_count < sizeof keyboard->replies)
        keyboard->replies[keyboard->reply_count++] = byte;
}

static void start_afresh(uc_keyboard *keyboard, bool scanning)
{
    keyboard->sent = keyboard->queued;
    keyboard->repeating.size = 0;
    keyboard->scanning = scanning;
}

static bool take_argument(uc_keyboard *keyboard, uint8_t command, uint8_t value)
{
    reply(keyboard, UC_KEYBOARD_ACKNOWLEDGE);
    if (command == SET_LIGHTS)
        keyboard->lights = value & 7;
    else if (command == SET_REPEAT)
        uc_keyboard_set_repeat(keyboard, value);
    else if (value == 0)
        reply(keyboard, TRANSLATED_SET_2);
    else
        return value == 2;
    return true;
}

static bool command_keyboard(uc_keyboard *keyboard, uint8_t value)
{
    const uint8_t earlier = keyboard->command;

    keyboard->command = keyboard->reply_count = 0;
    keyboard->mode &= (uint8_t)~INHIBITED;
    if (earlier && value < SET_LIGHTS)
        return take_argument(keyboard, earlier, value);
    if (value < SET_LIGHTS || value == ECHO || value == RESEND) {
        reply(keyboard, value == ECHO ? ECHO : value == RESEND ? keyboard->data : RESEND);
        return true;
    }
    reply(keyboard, UC_KEYBOARD_ACKNOWLEDGE);
    switch (value) {
    case SET_LIGHTS:
    case SET_CODES:
    case SET_REPEAT: keyboard->command = value; break;
    case IDENTIFY:
        reply(keyboard, 0xAB);
        reply(keyboard, TRANSLATED_SET_2);
        break;
    case ENABLE: start_afresh(keyboard, true); break;
    case RESET:
        keyboard->lights = 0;
        reply(keyboard, PASSED);
        /* fall through */
    case DISABLE:
    case SET_DEFAULTS:
        start_afresh(keyboard, value != DISABLE);
        uc_keyboard_set_repeat(keyboard, DEFAULT_REPEAT);
        break;
    default: return false;
    }
    return true;
}

static bool command_controller(uc_keyboard *keyboard, uint8_t value)
{
    switch (value) {
    case READ_MODE: reply(keyboard, keyboard->mode); break;
    case TEST_SELF: reply(keyboard, 0x55); break;
    case TEST_LINE: reply(keyboard, 0x00); break;
    case READ_OUTPUTS: reply(keyboard, 0xDF); break; /* running, with A20 on */
    case KEYBOARD_OFF: keyboard->mode |= INHIBITED; break;
    case KEYBOARD_ON: keyboard->mode &= (uint8_t)~INHIBITED; break;
    case WRITE_MODE:
    case WRITE_OUTPUTS:
    case WRITE_AS_KEYBOARD: keyboard->controller_command = value; break;
    case MOUSE_OFF:
    case MOUSE_ON:
    case PULSE_NOTHING: break;
    default: return false;
    }
    return true;
}

bool uc_keyboard_out(uc_keyboard *keyboard, uint16_t port, uint8_t value, uint64_t now)
{
    const uint8_t earlier = keyboard->controller_command;

    keyboard->controller_command = 0;
    if (port == UC_KEYBOARD_STATUS)
        return command_controller(keyboard, value);
    switch (earlier) {
    case WRITE_MODE: keyboard->mode = value; return value & TRANSLATES;
    case WRITE_OUTPUTS: return value & 1; /* or it would reset the processor */
    case WRITE_AS_KEYBOARD: reply(keyboard, value); return true;
    }
    keyboard->next_byte = now + BYTE_TIME;
    return command_keyboard(keyboard, value);
}
