/* Our block decoder against liblz4: it undoes whatever liblz4 compresses, and accepts no block
 * that liblz4 refuses or reads another way. */
#include "atlas/unlz4.h"
#include "fuzz/fuzz.h"

#include <assert.h>
#include <lz4.h>
#include <stdlib.h>
#include <string.h>

enum { PLAIN_MAX = 1 << 16 };

/* If it accepts the block. The buffer is of the exact size, so that ASan sees any overrun. */
static bool decodes_to(const void *expected, int count, const void *block, size_t size, bool may)
{
    uint8_t *ours = malloc((size_t)count);
    size_t fault = 0;
    bool accepted = ours && uc_unlz4(ours, (size_t)count, block, size, &fault);

    assert(accepted ? may && !memcmp(ours, expected, (size_t)count) : fault <= size);
    free(ours);
    return accepted;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static char theirs[LZ4_COMPRESSBOUND(PLAIN_MAX)];
    const char *input = (const char *)data;

    if (!size || size > PLAIN_MAX)
        return 0;

    int natural = LZ4_decompress_safe(input, theirs, (int)size, PLAIN_MAX);
    int count = natural > 0 ? natural : 1 + (int)size * (1 + data[0] % 4);

    if (count <= PLAIN_MAX)
        decodes_to(theirs, count, data, size,
                   LZ4_decompress_safe(input, theirs, (int)size, count) == count);

    int packed = LZ4_compress_default(input, theirs, (int)size, sizeof theirs);
    bool undone = decodes_to(data, (int)size, theirs, (size_t)packed, true);

    assert(undone);
    return 0;
}
