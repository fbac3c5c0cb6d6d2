/* Ports, software interrupts and vectors, in each compiler's spelling. */
#include "shim/library/interrupt.h"
#include "shim/runtime/runtime.h"

#include <string.h>

enum { CARRY = 0x01 };

/* ---- Ports ---- */

WEAK int uc_old_inp(uint16_t port)
{
    uc_shim_settle();
    return uc_in(port);
}
ALIAS(inportb, inp);
ALIAS(_inp, inp);

WEAK int uc_old_inpw(uint16_t port)
{
    uc_shim_settle();
    int low = uc_in(port);
    return low | uc_in((uint16_t)(port + 1)) << 8;
}
ALIAS(inport, inpw);
ALIAS(inportw, inpw);
ALIAS(_inpw, inpw);

WEAK int uc_old_outp(uint32_t port, int value)
{
    uc_shim_settle();
    uc_out((uint16_t)port, (uint8_t)value);
    return value;
}
ALIAS(outportb, outp);
ALIAS(_outp, outp);

WEAK int uc_old_outpw(uint32_t port, int value)
{
    uc_shim_settle();
    uc_out_indexed((uint16_t)port, (uint8_t)value, (uint8_t)(value >> 8));
    return value;
}
ALIAS(outport, outpw);
ALIAS(outportw, outpw);
ALIAS(_outpw, outpw);

WEAK void uc_old_disable(void)
{
    uc_shim_settle();
    uc_interrupts_off();
}
ALIAS(_disable, disable);

WEAK void uc_old_enable(void)
{
    uc_shim_settle();
    uc_interrupts_on();
}
ALIAS(_enable, enable);

/* Through the timer chip and the speaker's gate, so that it is heard on DOS. */
WEAK void uc_old_sound(uint32_t hertz)
{
    uint32_t period = old_unsigned(hertz) > 18 ? (uint32_t)UC_CLOCK_HZ / old_unsigned(hertz) : 0;

    uc_out(0x43, 0xB6);
    uc_out(0x42, (uint8_t)period);
    uc_out(0x42, (uint8_t)(period >> 8));
    uc_out(0x61, (uint8_t)((uc_in(0x61) & ~3) | (period ? 3 : 0)));
}

WEAK void uc_old_nosound(void)
{
    uc_out(0x61, uc_in(0x61) & 0xFC);
}

/* ---- Software interrupts ---- */

static void interrupt(int number, uc_regs *regs, void *ds_dx, void *es_dx)
{
    if ((uint8_t)number == 0x21)
        uc_shim_dos_call(regs, ds_dx);
    else
        uc_shim_bios((uint8_t)number, regs, es_dx);
}

static void interrupt_real(int number, uc_regs *regs)
{
    interrupt(number, regs, uc_shim_far(regs->ds, regs->dx), uc_shim_far(regs->es, regs->dx));
}

void uc_shim_interrupt(uint8_t number, uc_registers *r)
{
    uc_regs regs = {(uint16_t)r->eax,
                    (uint16_t)r->ebx,
                    (uint16_t)r->ecx,
                    (uint16_t)r->edx,
                    (uint16_t)r->esi,
                    (uint16_t)r->edi,
                    (uint16_t)r->ebp,
                    r->ds,
                    r->es,
                    r->flags};

    interrupt(number, &regs, uc_shim_far(r->ds, r->edx), uc_shim_far(r->es, r->edx));
    *r = (uc_registers){regs.ax, regs.bx, regs.cx, regs.dx, regs.si,
                        regs.di, regs.bp, regs.ds, regs.es, regs.flags};
}

/* `union REGS` is a row of unsigned ints: AX, BX, CX, DX, SI, DI, the carry and the flags. */
enum { AX, BX, CX, DX, SI, DI, CFLAG, FLAGS };

static uint32_t get_register(const void *row, size_t which)
{
    size_t width = narrow() ? 2 : 4;
    uint32_t value = 0;

    memcpy(&value, (const char *)row + which * width, width);
    return value;
}

static void put_registers(void *row, const uc_regs *r)
{
    const uint32_t values[] = {r->ax,   r->bx, r->cx, r->dx, r->si, r->di, r->flags & CARRY,
                               r->flags};
    size_t width = narrow() ? 2 : 4;

    for (size_t i = 0; i < COUNT_OF(values); i++)
        memcpy((char *)row + i * width, &values[i], width);
}

typedef struct __attribute__((packed)) segments {
    uint16_t es, cs, ss, ds;
} segments;

WEAK int uc_old_int86x(int number, const void *in, void *out, segments *s)
{
    uint32_t dx = get_register(in, DX);
    uc_regs regs = {(uint16_t)get_register(in, AX),
                    (uint16_t)get_register(in, BX),
                    (uint16_t)get_register(in, CX),
                    (uint16_t)dx,
                    (uint16_t)get_register(in, SI),
                    (uint16_t)get_register(in, DI),
                    .ds = s->ds,
                    .es = s->es};

    interrupt(number, &regs, uc_shim_far(s->ds, dx), uc_shim_far(s->es, dx));
    put_registers(out, &regs);
    s->es = regs.es;
    s->ds = regs.ds;
    return regs.ax;
}
ALIAS(int386x, int86x);
ALIAS(_int86x, int86x);

WEAK int uc_old_int86(int number, const void *in, void *out)
{
    return uc_old_int86x(number, in, out, &(segments){0});
}
ALIAS(int386, int86);
ALIAS(_int86, int86);

WEAK int uc_old_intdos(const void *in, void *out)
{
    return uc_old_int86(0x21, in, out);
}

WEAK int uc_old_intdosx(const void *in, void *out, segments *s)
{
    return uc_old_int86x(0x21, in, out, s);
}

WEAK void uc_old_segread(segments *s)
{
    *s = (segments){0};
}

/* Turbo C's `struct REGPACK`. */
WEAK void uc_old_intr(int number, void *pack)
{
    uint16_t r[10];

    memcpy(r, pack, sizeof r);
    uc_regs regs = {r[0], r[1], r[2], r[3], r[5], r[6], r[4], r[7], r[8], 0};
    interrupt_real(number, &regs);
    const uint16_t after[] = {regs.ax, regs.bx, regs.cx, regs.dx, regs.bp,
                              regs.si, regs.di, regs.ds, regs.es, regs.flags};
    memcpy(pack, after, sizeof after);
}

/* _AX and its kin. */
uc_regs uc_shim_cpu;

WEAK void uc_old_geninterrupt(int number)
{
    uc_regs regs = uc_shim_cpu;

    interrupt_real(number, &regs);
    uc_shim_cpu = regs;
}

typedef struct dpmi_regs {
    uint32_t di, si, bp, reserved, bx, dx, cx, ax;
    uint16_t flags, es, ds;
} dpmi_regs;

WEAK int uc_old___dpmi_int(int number, dpmi_regs *r)
{
    uc_regs regs = {
        (uint16_t)r->ax, (uint16_t)r->bx, (uint16_t)r->cx, (uint16_t)r->dx, (uint16_t)r->si,
        (uint16_t)r->di, (uint16_t)r->bp, r->ds,           r->es,           0};

    interrupt_real(number, &regs);
    r->ax = regs.ax, r->bx = regs.bx, r->cx = regs.cx, r->dx = regs.dx;
    r->si = regs.si, r->di = regs.di, r->bp = regs.bp;
    r->flags = regs.flags, r->es = regs.es, r->ds = regs.ds;
    return 0;
}
ALIAS(_go32_dpmi_simulate_int, __dpmi_int);
ALIAS(__dpmi_simulate_real_mode_interrupt, __dpmi_int);

/* ---- Vectors ---- */

WEAK uc_handler uc_old_getvect(int number)
{
    return uc_bare_vector((uint8_t)number);
}
ALIAS(_dos_getvect, getvect);

WEAK void uc_old_setvect(int number, uc_handler handler)
{
    uc_shim_settle();
    uc_bare_set_vector((uint8_t)number, handler);
}
ALIAS(_dos_setvect, setvect);

/* DJGPP keeps a handler's address in an integer. */
typedef struct segment_info {
    uint32_t size, offset;
} segment_info;

static uc_handler handler_in(const segment_info *info)
{
    return (uc_handler)(uintptr_t)uc_shim_pointer(info->offset);
}

WEAK int uc_old__go32_dpmi_get_protected_mode_interrupt_vector(int number, segment_info *info)
{
    info->offset = uc_shim_address((void *)(uintptr_t)uc_bare_vector((uint8_t)number));
    return 0;
}

WEAK int uc_old__go32_dpmi_set_protected_mode_interrupt_vector(int number, const segment_info *info)
{
    uc_bare_set_vector((uint8_t)number, handler_in(info));
    return 0;
}

#define CHAIN(name)                                                                                \
    static uc_handler name##_links[2];                                                             \
    static void name(void)                                                                         \
    {                                                                                              \
        name##_links[0]();                                                                         \
        name##_links[1]();                                                                         \
    }
CHAIN(timer_chain)
CHAIN(keyboard_chain)
CHAIN(tick_chain)

WEAK int uc_old__go32_dpmi_chain_protected_mode_interrupt_vector(int number,
                                                                 const segment_info *info)
{
    uc_handler chain = number == 8 ? timer_chain : number == 9 ? keyboard_chain : tick_chain;
    uc_handler *links = number == 8   ? timer_chain_links
                        : number == 9 ? keyboard_chain_links
                                      : tick_chain_links;

    if (number != 8 && number != 9 && number != 0x1C)
        return uc_old__go32_dpmi_set_protected_mode_interrupt_vector(number, info);
    if (uc_bare_vector((uint8_t)number) == chain)
        uc_shim_fail(
            "a second handler chained to one vector is not modelled; call it from the first");
    links[0] = handler_in(info);
    links[1] = uc_bare_vector((uint8_t)number);
    uc_bare_set_vector((uint8_t)number, chain);
    return 0;
}

/* Nothing here pages memory out, and every handler is a plain function. */
WEAK int uc_old__go32_dpmi_lock_data(void)
{
    return 0;
}
ALIAS(_go32_dpmi_lock_code, _go32_dpmi_lock_data);
ALIAS(_go32_dpmi_allocate_iret_wrapper, _go32_dpmi_lock_data);
ALIAS(_go32_dpmi_free_iret_wrapper, _go32_dpmi_lock_data);
ALIAS(__djgpp_nearptr_disable, _go32_dpmi_lock_data);

WEAK int uc_old___djgpp_nearptr_enable(void)
{
    return 1;
}
