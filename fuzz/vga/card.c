/* Random port and memory traffic into the card. */
#include "fuzz/fuzz.h"
#include "tests/vga/traffic.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *fault = play_traffic(data, size);

    if (fault) {
        fprintf(stderr, "%s\n", fault);
        abort();
    }
    return 0;
}
