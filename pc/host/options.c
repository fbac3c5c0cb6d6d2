/* The options of `unchain run`, which reach a program as environment variables. */
#include "pc/host/parts.h"

#include <stdlib.h>
#include <string.h>

uc_options uc_host_options;

/* An empty variable is an unset one. */
static const char *text(const char *name)
{
    const char *value = getenv(name);

    return value && *value ? value : NULL;
}

static bool flag(const char *name)
{
    const char *value = text(name);

    return value && strcmp(value, "0") != 0;
}

static uint32_t count(const char *name)
{
    const char *value = text(name);
    char *end = NULL;
    long long number = value ? strtoll(value, &end, 10) : 0;

    if (value && (*end || number < 1 || number > UC_SCRIPT_MAX_FRAME))
        uc_host_fail("%s is \"%s\"; set it to a whole number from 1 to %d", name, value,
                     UC_SCRIPT_MAX_FRAME);
    return (uint32_t)number;
}

uc_options uc_options_from_environment(void)
{
    return (uc_options){.headless = flag("UNCHAIN_HEADLESS"),
                        .frames = count("UNCHAIN_FRAMES"),
                        .keys = text("UNCHAIN_KEYS"),
                        .record = text("UNCHAIN_RECORD"),
                        .shot = text("UNCHAIN_SHOT"),
                        .hashes = text("UNCHAIN_HASHES")};
}
