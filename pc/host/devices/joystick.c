/* The joystick. The window looks for a controller only once the program has shown interest. */
#include "pc/host/devices/device.h"
#include "pc/host/parts.h"

static void reset(void)
{
    uc_host.gameport = (uc_gameport){0};
    uc_host.joystick = (uc_joystick){0};
}

static uint8_t in(uint16_t port)
{
    (void)port;
    uc_controller_wanted();
    return uc_gameport_in(&uc_host.gameport, uc_host.now);
}

static void out(uint16_t port, uint8_t value)
{
    (void)port, (void)value;
    uc_controller_wanted();
    uc_gameport_out(&uc_host.gameport, uc_host.now);
}

const uc_device uc_joystick_device = {
    .ports = {{UC_GAMEPORT, 1}}, .in = in, .out = out, .reset = reset};

static uint32_t ohms(int tilt)
{
    return (uint32_t)(tilt + UC_JOYSTICK_MAX) * UC_GAMEPORT_MOST_OHMS / (2 * UC_JOYSTICK_MAX);
}

void uc_joystick_tilt(uc_joystick to)
{
    uc_gameport *port = &uc_host.gameport;

    uc_host.joystick = to;
    port->plugged = true;
    port->ohms[0] = ohms(to.x);
    port->ohms[1] = ohms(to.y);
    port->buttons = (uint8_t)to.buttons;
}

uc_joystick uc_joystick_read(void)
{
    uc_host_spend(UC_COST_POLL);
    uc_controller_wanted();
    return uc_host.joystick;
}
