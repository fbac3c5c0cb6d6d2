/* `unchain run --dos --profile`: from DOSBox's samples to a table of functions. */
#ifndef UNCHAIN_DOSBOX_PROFILE_H
#define UNCHAIN_DOSBOX_PROFILE_H

#include "emulator.h"

/* `elf` is the program as it was linked, and `anchor` the link's. The table goes to stderr. */
void report_profile(const GArray *samples, const char *elf, uint32_t anchor);

#endif
