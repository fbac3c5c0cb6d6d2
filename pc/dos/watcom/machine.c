/* The 16-bit back end: real mode, the large model, and Open Watcom's own start-up and C library. */
#include "pc/dos/machine.h"

#include <dos.h>
#include <i86.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    KEYS_VECTOR = 0x16,
    DOS_VECTOR = 0x21,
    BREAK_VECTOR = 0x23,
    CRITICAL_ERROR_VECTOR = 0x24,
    ANSWER_FAIL = 3,
    PSP_PARAGRAPHS = 16
};

typedef void(__interrupt *vector)();

static vector replaced_irqs[UC_IRQ_COUNT], replaced_divide, replaced_instruction;
static vector replaced_dos, replaced_keys;
static uint16_t own_stack_segment;
static int handlers_running;
static bool cut_into_program;

void uc_bare_interrupt(uint8_t number, uc_regs *regs)
{
    union REGPACK pack;

    if (number == 0x10 && regs->ax < 0x100)
        uc_probe_pause();
    pack.w.ax = regs->ax;
    pack.w.bx = regs->bx;
    pack.w.cx = regs->cx;
    pack.w.dx = regs->dx;
    pack.w.si = regs->si;
    pack.w.di = regs->di;
    pack.w.bp = regs->bp;
    pack.w.ds = regs->ds;
    pack.w.es = regs->es;
    intr(number, &pack);
    regs->ax = pack.w.ax;
    regs->bx = pack.w.bx;
    regs->cx = pack.w.cx;
    regs->dx = pack.w.dx;
    regs->si = pack.w.si;
    regs->di = pack.w.di;
    regs->bp = pack.w.bp;
    regs->ds = pack.w.ds;
    regs->es = pack.w.es;
    regs->flags = pack.w.flags;
}

/* Straight into the table, because interrupts are off and DOS would turn them on. */
static vector exchange_vector(int number, vector handler)
{
    vector *entry = MK_FP(0, number * sizeof(vector));
    vector before = *entry;

    *entry = handler;
    return before;
}

static uint16_t stack_segment(void)
{
    struct SREGS segments;

    segread(&segments);
    return segments.ss;
}

/* Whether an interrupt came from the program itself, whose code lies between its PSP and its stack.
 * DOS has a flag that says when it is busy, but the BIOS has none, and DOSBox never sets it. */
static bool from_program(unsigned code_segment)
{
    return handlers_running == 0 && stack_segment() == own_stack_segment && code_segment > _psp &&
           code_segment < own_stack_segment;
}

bool uc_dos_busy(void)
{
    return !cut_into_program;
}

/* A program may be waiting in DOS or the BIOS whenever an IRQ comes. So after Ctrl-C, these two
 * stand in the way of its next call. */
static void __interrupt dos_trap(union INTPACK frame)
{
    if (from_program(frame.w.cs))
        uc_dos_exit(UC_EXIT_BREAK);
    _chain_intr(replaced_dos);
}

static void __interrupt keys_trap(union INTPACK frame)
{
    if (from_program(frame.w.cs))
        uc_dos_exit(UC_EXIT_BREAK);
    _chain_intr(replaced_keys);
}

static void set_traps(void)
{
    if (!replaced_dos) {
        replaced_dos = exchange_vector(DOS_VECTOR, dos_trap);
        replaced_keys = exchange_vector(KEYS_VECTOR, keys_trap);
    }
}

static void remove_traps(void)
{
    if (replaced_dos) {
        exchange_vector(DOS_VECTOR, replaced_dos);
        exchange_vector(KEYS_VECTOR, replaced_keys);
    }
}

static void handle_irq(int irq, unsigned code_segment)
{
    bool outer = cut_into_program;

    cut_into_program = from_program(code_segment);
    handlers_running++;
    uc_dos_irq(irq);
    if (uc_dos_break_asked())
        set_traps();
    handlers_running--;
    cut_into_program = outer;
}

#define DEFINE_ENTRY(irq)                                                                          \
    static void __interrupt entry_##irq(union INTPACK frame)                                       \
    {                                                                                              \
        handle_irq(irq, frame.w.cs);                                                               \
    }
#define NAME_ENTRY(irq) entry_##irq,

DEFINE_ENTRY(0)
DEFINE_ENTRY(1)
UC_EACH_OTHER_IRQ(DEFINE_ENTRY)

void uc_dos_hook(int irq)
{
    static const vector entries[] = {entry_0, entry_1, UC_EACH_OTHER_IRQ(NAME_ENTRY)};

    replaced_irqs[irq] = exchange_vector(uc_vector_of_irq(irq), entries[irq]);
}

void uc_dos_unhook(int irq)
{
    exchange_vector(uc_vector_of_irq(irq), replaced_irqs[irq]);
}

void uc_dos_chain(int irq)
{
    replaced_irqs[irq]();
}

void uc_dos_say(const char *text)
{
    unsigned written;

    _dos_write(2, text, strlen(text), &written);
}

void uc_dos_exit(int status)
{
    handlers_running++; /* from here on, the traps let every call through */
    uc_dos_end();
    _exit(status);
}

/* Takes the place of the library's, whose message the return to text mode would wipe away. */
void _assert99(char *condition, char *function, char *file, int line)
{
    (void)function;
    uc_dos_fail_assertion(condition, file, line);
}

static void on_abort(int signal_number)
{
    (void)signal_number;
    uc_dos_fail_abort();
}

/* A segment in the high word and an offset in the low. */
static uint32_t place_in_map(unsigned segment, unsigned offset)
{
    return (uint32_t)(segment - _psp - PSP_PARAGRAPHS) << 16 | offset;
}

static void __interrupt divide_entry(union INTPACK frame)
{
    uc_dos_fail_fault(UC_FAULT_DIVIDE, place_in_map(frame.w.cs, frame.w.ip));
}

static void __interrupt instruction_entry(union INTPACK frame)
{
    uc_dos_fail_fault(UC_FAULT_INSTRUCTION, place_in_map(frame.w.cs, frame.w.ip));
}

/* Left alone, DOS ends a program at a ^C or at "Abort, Retry, Fail?" without letting it clean up.
 * It puts these two vectors back by itself. */
static void __interrupt break_entry(void)
{
    uc_dos_ask_break();
}

static void __interrupt critical_error_entry(union INTPACK frame)
{
    frame.h.al = ANSWER_FAIL;
}

/* "Read display combination" came with the VGA, which answers 7 or 8. */
static bool has_vga(void)
{
    uc_regs regs = {0x1A00};

    uc_bare_interrupt(0x10, &regs);
    return (uint8_t)regs.ax == 0x1A && ((uint8_t)regs.bx == 7 || (uint8_t)regs.bx == 8);
}

static void begin(void)
{
    if (!has_vga()) {
        uc_dos_say("This program needs a VGA card.\r\n");
        _exit(1);
    }
    own_stack_segment = stack_segment();
    signal(SIGABRT, on_abort);
    _dos_setvect(BREAK_VECTOR, break_entry);
    _dos_setvect(CRITICAL_ERROR_VECTOR, critical_error_entry);
    replaced_divide = exchange_vector(UC_FAULT_DIVIDE, divide_entry);
    replaced_instruction = exchange_vector(UC_FAULT_INSTRUCTION, instruction_entry);
    uc_dos_begin();
}

static void end(void)
{
    handlers_running++;
    uc_dos_end();
    remove_traps();
    if (own_stack_segment) {
        exchange_vector(UC_FAULT_DIVIDE, replaced_divide);
        exchange_vector(UC_FAULT_INSTRUCTION, replaced_instruction);
    }
}

uc_runtime_hook __based(__segname("XI")) uc_dos_before_main = {true, 64, begin};
uc_runtime_hook __based(__segname("YI")) uc_dos_after_main = {true, 15, end};
