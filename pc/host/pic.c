/* Hardware interrupts: the 8259, the processor's interrupt flag, and the vectors. */
#include "pc/host/bios/bios.h"
#include "pc/host/parts.h"

enum { FIRST_VECTOR = 8, READ_REQUESTS = 0x0A, READ_IN_SERVICE = 0x0B, END_SPECIFIC = 0x60 };

static struct pic {
    uint8_t requested, in_service, masked; /* a bit an IRQ; the lowest is the most urgent */
    bool reads_in_service;
    bool held;               /* CLI */
    uc_handler vectors[256]; /* NULL: the BIOS's own */
} pic;

void uc_pic_reset(void)
{
    pic = (struct pic){0};
}

void uc_pic_raise(int irq)
{
    pic.requested |= (uint8_t)(1 << irq);
}

void uc_pic_serve(void)
{
    while (pic.requested & ~pic.masked && !pic.held) {
        int irq = __builtin_ctz(pic.requested & ~pic.masked);
        uint8_t bit = (uint8_t)(1 << irq);

        if (pic.in_service & (bit | (bit - 1)))
            return;
        pic.requested ^= bit;
        pic.in_service |= bit;
        pic.held = true;
        uc_bare_vector((uint8_t)(FIRST_VECTOR + irq))();
        pic.held = false;
    }
}

uint8_t uc_pic_in(uint16_t port)
{
    if (port == UC_PIC_MASK)
        return pic.masked;
    return pic.reads_in_service ? pic.in_service : pic.requested;
}

void uc_pic_out(uint16_t port, uint8_t value)
{
    if (port == UC_PIC_MASK)
        pic.masked = value;
    else if (value == UC_PIC_END_OF_INTERRUPT)
        pic.in_service &= (uint8_t)(pic.in_service - 1);
    else if ((value & ~7) == END_SPECIFIC)
        pic.in_service &= (uint8_t)~(1 << (value & 7));
    else if (value == READ_REQUESTS || value == READ_IN_SERVICE)
        pic.reads_in_service = value == READ_IN_SERVICE;
    else
        uc_host_notice("command %02Xh to the interrupt controller is not modelled", value);
    uc_pic_serve();
}

void uc_pic_hold(void)
{
    pic.held = true;
}

void uc_interrupts_off(void)
{
    uc_host_spend(UC_COST_BYTE);
    uc_pic_hold();
}

void uc_interrupts_on(void)
{
    uc_host_spend(UC_COST_BYTE);
    pic.held = false;
    uc_pic_serve();
}

uc_handler uc_bare_vector(uint8_t number)
{
    return pic.vectors[number] ? pic.vectors[number] : uc_bios_handler(number);
}

void uc_bare_set_vector(uint8_t number, uc_handler handler)
{
    uc_host_spend(UC_COST_BIOS);
    if (number != 0x08 && number != 0x09 && number != 0x1C && handler != uc_bios_handler(number))
        uc_host_notice("nothing here raises interrupt %02Xh, so its handler will not run", number);
    UC_NOTIFY(vector, (number));
    pic.vectors[number] = handler;
}
