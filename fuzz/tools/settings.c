/* Raw bytes as unchain.ini. */
#include "tools/build/settings.h"
#include "fuzz/fuzz.h"

#include <assert.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_auto(settings) found = {0};
    g_autofree char *flaw = settings_parse(&found, size ? (const char *)data : "", size);

    assert(!flaw || (g_ascii_isdigit(*flaw) && !strpbrk(flaw, "\r\n")));
    return 0;
}
