/* A program's last words, on a screen that can show them. printf would do, but most games do not
 * link it, and after a fault the C library's state is in doubt. */
#include "pc/dos/machine.h"

static void say_number(uint32_t number, unsigned base)
{
    char text[sizeof "4294967295"], *first = &text[sizeof text - 1];

    *first = '\0';
    do
        *--first = "0123456789abcdef"[number % base];
    while (number /= base);
    uc_dos_say(first);
}

void uc_dos_fail_abort(void)
{
    uc_dos_end();
    uc_dos_say("Aborted.\r\n");
    uc_dos_exit(UC_EXIT_ABORT);
}

void uc_dos_fail_assertion(const char *condition, const char *file, int line)
{
    uc_dos_end();
    uc_dos_say(file);
    uc_dos_say(":");
    say_number((uint32_t)line, 10);
    uc_dos_say(": assertion failed: ");
    uc_dos_say(condition);
    uc_dos_say("\r\n");
    uc_dos_exit(UC_EXIT_ABORT);
}

void uc_dos_fail_fault(int exception, uint32_t place)
{
    bool divide = exception == UC_FAULT_DIVIDE, instruction = exception == UC_FAULT_INSTRUCTION;

    uc_dos_end();
    uc_dos_say(divide        ? "Division by zero or overflow"
               : instruction ? "Invalid instruction"
                             : "Invalid memory access");
    uc_dos_say(" at 0x");
    say_number(place, 16);
    uc_dos_say(" in the program.\r\n");
    uc_dos_exit(divide ? UC_EXIT_DIVIDE : instruction ? UC_EXIT_INSTRUCTION : UC_EXIT_MEMORY);
}
