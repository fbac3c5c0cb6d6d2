/* Raw bytes into the palette parsers. Images have a target of their own. */
#include "fuzz/fuzz.h"
#include "image/image.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uc_palette palette;
    uc_reason why;

    if (!uc_image_format(data, size) && uc_palette_decode(&palette, "", data, size, &why))
        assert(palette.count >= 1 && palette.count <= 256 && uc_palette_format("", data, size));
    return 0;
}
