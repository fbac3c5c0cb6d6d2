/* Hardware interrupts: the two 8259s, the processor's interrupt flag, and the vectors. */
#include "pc/host/bios/bios.h"
#include "pc/host/devices/device.h"

static void reset(void)
{
    uc_host.interrupts = (uc_interrupts){.pics = {{.first_vector = 0x08}, {.first_vector = 0x70}}};
}

static uc_pic *pic_at(uint16_t port)
{
    return &uc_host.interrupts.pics[port >= UC_SECOND_PIC];
}

static void cascade(void)
{
    uc_pic *pics = uc_host.interrupts.pics;

    pics[0].requested &= (uint8_t)~(1 << UC_IRQ_CASCADE);
    if (uc_pic_asking(&pics[1]) != UC_PIC_NONE)
        uc_pic_raise(&pics[0], UC_IRQ_CASCADE);
}

static uint8_t in(uint16_t port)
{
    return uc_pic_in(pic_at(port), port);
}

static void out(uint16_t port, uint8_t value)
{
    if (!uc_pic_out(pic_at(port), port, value))
        uc_host_notice("command %02Xh to the interrupt controller is not modelled", value);
    cascade();
}

const uc_device uc_interrupt_device = {
    .ports = {{UC_FIRST_PIC, 2}, {UC_SECOND_PIC, 2}}, .in = in, .out = out, .reset = reset};

void uc_irq_raise(int irq)
{
    uc_pic_raise(&uc_host.interrupts.pics[irq / 8], irq % 8);
    cascade();
}

void uc_irq_serve(void)
{
    uc_interrupts *self = &uc_host.interrupts;

    for (int line; !self->held && (line = uc_pic_asking(self->pics)) != UC_PIC_NONE;) {
        uint8_t vector = uc_pic_acknowledge(self->pics, line);

        if (line == UC_IRQ_CASCADE)
            vector = uc_pic_acknowledge(&self->pics[1], uc_pic_asking(&self->pics[1]));
        else if (line == UC_IRQ_TIMER)
            self->timer_counts += uc_host.timer.channels[0].divisor;
        self->held = true;
        self->depth++;
        uc_bare_vector(vector)();
        self->depth--;
        self->held = false;
    }
}

void uc_interrupts_off(void)
{
    uc_host_spend(UC_COST_BYTE);
    uc_host.interrupts.held = true;
}

void uc_interrupts_on(void)
{
    uc_host_spend(UC_COST_BYTE);
    uc_host.interrupts.held = false;
    uc_irq_serve();
}

uc_handler uc_bare_vector(uint8_t number)
{
    const uc_handler own = uc_host.interrupts.vectors[number];

    return own ? own : uc_bios_handler(number);
}

static bool ever_raised(uint8_t vector)
{
    const int irq = uc_irq_of_vector(vector);

    return irq < 0 ? vector == UC_VECTOR_TICK || vector == UC_VECTOR_BREAK : uc_devices_raise(irq);
}

void uc_bare_set_vector(uint8_t number, uc_handler handler)
{
    uc_host_spend(UC_COST_BIOS);
    if (!ever_raised(number) && handler != uc_bios_handler(number))
        uc_host_notice("nothing here raises interrupt %02Xh, so its handler will not run", number);
    UC_NOTIFY(vector, (number));
    uc_host.interrupts.vectors[number] = handler;
}
