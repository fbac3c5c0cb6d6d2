/* The keyboard. A key reaches uc_key_held at once, and port 60h as a real one's bytes would. */
#include "pc/host/devices/device.h"

static void reset(void)
{
    uc_keyboard_reset(&uc_host.keyboard);
    uc_host.keys = (uc_host_keys){0};
}

static uint8_t in(uint16_t port)
{
    return uc_keyboard_in(&uc_host.keyboard, port, uc_host.now);
}

static void out(uint16_t port, uint8_t value)
{
    if (!uc_keyboard_out(&uc_host.keyboard, port, value, uc_host.now))
        uc_host_notice("%02Xh at the keyboard's port %Xh is not modelled", value, port);
}

static uint64_t due(void)
{
    return uc_keyboard_due(&uc_host.keyboard);
}

static void happen(void)
{
    if (uc_keyboard_run(&uc_host.keyboard, uc_host.now))
        uc_irq_raise(UC_IRQ_KEYBOARD);
}

const uc_device uc_keyboard_device = {.ports = {{UC_KEYBOARD_DATA, 1}, {UC_KEYBOARD_STATUS, 1}},
                                      .irqs = 1 << UC_IRQ_KEYBOARD,
                                      .in = in,
                                      .out = out,
                                      .reset = reset,
                                      .due = due,
                                      .happen = happen,
                                      .waits_for_line = true};

/* Pause sends its press and its release together, and with Ctrl it is Break. */
static uc_scan scan_of(uc_key key, bool down)
{
    static const uc_scan pause = {6, {0xE1, 0x1D, 0x45, 0xE1, 0x9D, 0xC5}},
                         ctrl_break = {4, {0xE0, 0x46, 0xE0, 0xC6}};
    const bool *held = uc_host.keys.down;
    const uint8_t code = (uint8_t)((key & 0x7F) | (down ? 0 : UC_SCAN_RELEASE));

    if (key != UC_KEY_PAUSE)
        return key & 0x80 ? (uc_scan){2, {UC_SCAN_EXTENDED, code}} : (uc_scan){1, {code}};
    if (!down)
        return (uc_scan){0};
    return held[UC_KEY_LEFT_CTRL] || held[UC_KEY_RIGHT_CTRL] ? ctrl_break : pause;
}

void uc_keyboard_press(uc_key key, bool down)
{
    const uc_scan scan = scan_of(key, down);

    uc_host.keys.down[key & 0xFF] = down;
    for (int i = 0; i < scan.size; i++)
        uc_keys_feed(&uc_host.keys.seen, scan.bytes[i]);
    uc_keyboard_key(&uc_host.keyboard, scan, uc_host.now);
    uc_devices_reschedule();
}

static uc_keys *read_keys(void)
{
    uc_host_spend(UC_COST_POLL);
    uc_host.keys.game_is_reading = true;
    return &uc_host.keys.seen;
}

bool uc_key_held(uc_key key)
{
    return read_keys()->held[key & 0xFF];
}

uc_key uc_key_next(void)
{
    return uc_keys_take(read_keys());
}
