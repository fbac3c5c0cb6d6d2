/* The old library's printf, scanf and file names. The input is a format, a zero, and some text. */
#include "fuzz/fuzz.h"
#include "shim/runtime/stream.h"

#include <assert.h>
#include <string.h>

enum { LONGEST = 512 };

const uint32_t uc_shim_dialect = UC_TURBO;

static char target[LONGEST + 1];
static fuzz_input numbers;

static uint64_t next_integer(arguments *self, bool wide)
{
    (void)self;
    return (uint64_t)fuzz_take(&numbers, 4) << (wide ? 32 : 0);
}

static double next_real(arguments *self, bool wide)
{
    uint64_t bits = next_integer(self, true) | wide;
    double real;

    memcpy(&real, &bits, sizeof real);
    return real;
}

static void *next_pointer(arguments *self)
{
    (void)self;
    return target;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    arguments values = {.integer = next_integer, .real = next_real, .pointer = next_pointer};
    char format[LONGEST + 2] = "", printed[64], path[UC_PATH_CAPACITY];

    if (size > LONGEST)
        return -1;
    memcpy(format, data, size);
    numbers = (fuzz_input){data, size};

    const char *text = format + strlen(format) + 1;
    assert(uc_shim_scan(NULL, text, format, &values) <= (int)strlen(text));

    int length =
        uc_shim_print(&(sink){.text = printed, .capacity = sizeof printed}, format, &values);
    assert(length >= (int)strlen(printed));

    if (!strpbrk(format, "/.")) /* stays in the working directory */
        assert(uc_shim_find_file(format, path) && !strchr(path, '\\'));
    return 0;
}
