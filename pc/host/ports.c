/* The I/O bus: which chip answers at which port. */
#include "pc/host/parts.h"

enum { POST_CODE = 0x80 }; /* written only to waste a microsecond */

static bool between(uint16_t port, uint16_t first, uint16_t last)
{
    return port >= first && port <= last;
}

static void nothing_at(uint16_t port)
{
    if (between(port, 0x220, 0x22F) || between(port, 0x330, 0x331) || between(port, 0x388, 0x38B))
        uc_host_notice(UC_NO_SOUND);
    else if (port == 0x201)
        uc_host_notice("the joystick port is not modelled, and reads as if none is plugged in");
    else if (port != POST_CODE)
        uc_host_notice("port %Xh is not modelled: it ignores writes and reads as FFh", port);
}

uint8_t uc_in(uint16_t port)
{
    uc_host_spend(UC_COST_PORT);
    UC_NOTIFY(in, (port));
    if (uc_vga_has_port(port)) {
        uint8_t value =
            uc_vga_in(&uc_host.card, port, (uint32_t)(uc_host.now - uc_host.line_start));

        if (port == UC_INPUT_STATUS)
            uc_host_saw_status(value);
        return value;
    }
    if (between(port, UC_PIC_COMMAND, UC_PIC_MASK))
        return uc_pic_in(port);
    if (between(port, UC_PIT_CHANNEL_0, UC_PIT_CONTROL) || port == UC_SPEAKER)
        return uc_pit_in(port);
    if (port == UC_KEYBOARD_DATA || port == UC_KEYBOARD_STATUS)
        return uc_keyboard_in(port);
    nothing_at(port);
    return 0xFF;
}

static void route_out(uint16_t port, uint8_t value)
{
    if (uc_vga_has_port(port))
        uc_vga_out(&uc_host.card, port, value);
    else if (between(port, UC_PIC_COMMAND, UC_PIC_MASK))
        uc_pic_out(port, value);
    else if (between(port, UC_PIT_CHANNEL_0, UC_PIT_CONTROL) || port == UC_SPEAKER)
        uc_pit_out(port, value);
    else if (port == UC_KEYBOARD_DATA || port == UC_KEYBOARD_STATUS)
        uc_host_notice("commands to the keyboard (lights, repeat rate) are not modelled");
    else
        nothing_at(port);
}

/* `index` is the sequencer register that it would select or write. */
static inline void report_out(uint16_t port, uint8_t index, uint16_t value, int width)
{
    if (between(port, UC_SC_INDEX, UC_SC_DATA) && index == UC_SC_MAP_MASK) {
        UC_NOTIFY_ROUTINE(out, (port, value, width));
    } else {
        UC_NOTIFY(out, (port, value, width));
    }
}

void uc_out(uint16_t port, uint8_t value)
{
    uc_host_spend(UC_COST_PORT);
    report_out(port, port == UC_SC_DATA ? uc_host.card.sc_index : value, value, 1);
    route_out(port, value);
}

void uc_out_indexed(uint16_t port, uint8_t index, uint8_t value)
{
    uc_host_spend(UC_COST_PORT);
    report_out(port, index, (uint16_t)(value << 8 | index), 2);
    route_out(port, index);
    route_out((uint16_t)(port + 1), value);
}
