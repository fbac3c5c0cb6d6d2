/* The first look at source, which chooses the dialect. */
#include "fuzz/fuzz.h"
#include "tools/build/survey.h"

#include <assert.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    skim found = skim_text((const char *)data, size);

    for (guint i = 0; i < found.includes->len; i++) {
        const char *include = found.includes->pdata[i];

        assert(include[0] == '<' || include[0] == '"');
        assert(!strpbrk(include, "\\\r\n\x1A"));
        header_sign(include + 1);
    }
    g_ptr_array_unref(found.includes);
    return 0;
}
