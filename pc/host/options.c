/* The options of `unchain run`, which reach a program as environment variables. */
#include "pc/host/parts.h"

#include <stdlib.h>
#include <string.h>

const char *uc_option_text(const char *variable)
{
    const char *value = getenv(variable);

    return value && *value ? value : NULL;
}

bool uc_option_flag(const char *variable)
{
    const char *value = uc_option_text(variable);

    return value && strcmp(value, "0") != 0;
}

static uint32_t count(const char *variable)
{
    const char *value = uc_option_text(variable);
    char *end = NULL;
    long long number = value ? strtoll(value, &end, 10) : 0;

    if (value && (*end || number < 1 || number > UC_SCRIPT_MAX_FRAME))
        uc_host_fail("%s is \"%s\"; set it to a whole number from 1 to %d", variable, value,
                     UC_SCRIPT_MAX_FRAME);
    return (uint32_t)number;
}

uc_options uc_options_from_environment(void)
{
    return (uc_options){.headless = uc_option_flag("UNCHAIN_HEADLESS"),
                        .no_sound =
                            uc_option_text("UNCHAIN_SOUND") && !uc_option_flag("UNCHAIN_SOUND"),
                        .frames = count("UNCHAIN_FRAMES"),
                        .keys = uc_option_text("UNCHAIN_KEYS"),
                        .record = uc_option_text("UNCHAIN_RECORD"),
                        .shot = uc_option_text("UNCHAIN_SHOT"),
                        .hashes = uc_option_text("UNCHAIN_HASHES"),
                        .wav = uc_option_text("UNCHAIN_WAV"),
                        .sound_hashes = uc_option_text("UNCHAIN_PRIVATE_SOUND_HASHES")};
}
