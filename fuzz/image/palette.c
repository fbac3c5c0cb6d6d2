/* Raw bytes into the palette parsers. Images have a target of their own. */
#include "fuzz/fuzz.h"
#include "image/image.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *name = (const char *[]){"", "a.hex", "a.act", "a.pal"}[size / 3 % 4];
    uc_palette palette;
    uc_reason why;

    if (!uc_image_format(data, size) && uc_palette_decode(&palette, name, data, size, &why))
        assert(palette.count >= 1 && palette.count <= 256 && uc_palette_format(name, data, size));
    return 0;
}
