/* Raw bytes as a page file, into a buffer of exactly the size that it asks for. */
#include "fuzz/fuzz.h"

#include <assert.h>
#include <stdlib.h>
#include <unchain/atlas.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uc_color colors[256];
    uc_page page;
    uc_error error;
    size_t needed = uc_page_load(&page, data, size, NULL, 0, &error);
    uint8_t *pixels = needed ? malloc(needed) : NULL;

    if (pixels && uc_page_load(&page, data, size, pixels, needed, &error)) {
        assert(page.pixels == pixels && needed == (size_t)(page.width * page.height * page.depth));
        uc_page_colors(&page, colors);
    } else {
        assert(error.cause && error.offset <= size);
    }
    free(pixels);
    return 0;
}
