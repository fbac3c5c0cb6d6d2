/* The devices, and all that is done to each of them alike. */
#include "pc/host/devices/device.h"

static const uc_device *const devices[] = {
    &uc_interrupt_device, &uc_timer_device,   &uc_speaker_device,
    &uc_keyboard_device,  &uc_mouse_device,   &uc_joystick_device,
    &uc_dma_device,       &uc_blaster_device, &uc_driver_device,
};

enum { DEVICES = sizeof devices / sizeof devices[0] };

static uint64_t earlier(uint64_t one, uint64_t other)
{
    return one < other ? one : other;
}

void uc_devices_reschedule(void)
{
    uc_host.device_due = uc_host.line_device_due = UC_NEVER;
    for (int i = 0; i < DEVICES; i++) {
        uint64_t *due = devices[i]->waits_for_line ? &uc_host.line_device_due : &uc_host.device_due;

        if (devices[i]->due)
            *due = earlier(*due, devices[i]->due());
    }
    uc_host.next_event = earlier(uc_host.device_due, uc_host.line_end);
}

void uc_devices_reset(void)
{
    for (int i = 0; i < DEVICES; i++)
        if (devices[i]->reset)
            devices[i]->reset();
    uc_devices_reschedule();
}

void uc_devices_happen(bool at_line)
{
    for (int i = 0; i < DEVICES; i++)
        if (devices[i]->due && devices[i]->waits_for_line == at_line &&
            devices[i]->due() <= uc_host.now)
            devices[i]->happen();
    uc_devices_reschedule();
}

bool uc_devices_raise(int irq)
{
    for (int i = 0; i < DEVICES; i++)
        if (devices[i]->irqs >> irq & 1)
            return true;
    return false;
}

static const uc_device *device_at(uint16_t port)
{
    for (int i = 0; i < DEVICES; i++)
        for (size_t n = 0; n < sizeof devices[i]->ports / sizeof *devices[i]->ports; n++)
            if ((uint16_t)(port - devices[i]->ports[n].first) < devices[i]->ports[n].count)
                return devices[i];
    uc_host_notice("port %Xh is not modelled: it ignores writes and reads as FFh", port);
    return NULL;
}

uint8_t uc_bus_in(uint16_t port)
{
    const uc_device *device = device_at(port);
    const uint8_t value = device ? device->in(port) : 0xFF;

    if (device && device->due)
        uc_devices_reschedule();
    return value;
}

void uc_bus_write(uint16_t port, uint8_t value)
{
    const uc_device *device = device_at(port);

    if (device)
        device->out(port, value);
    if (device && device->due)
        uc_devices_reschedule();
}

void uc_bus_out(uint16_t port, uint8_t value)
{
    uc_bus_write(port, value);
    uc_irq_serve();
}
