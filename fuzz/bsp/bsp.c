#include "tests/bsp/model.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    model_counts counts = {0};

    model_run((fuzz_input){data, size}, &counts);
    return 0;
}
