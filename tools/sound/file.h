/* Files of sound, for `sound` and `inspect`. Each of these fails if it cannot. */
#ifndef UNCHAIN_TOOLS_SOUND_FILE_H
#define UNCHAIN_TOOLS_SOUND_FILE_H

#include "sound/compile/compile.h"
#include "tools/tool.h"

GBytes *read_sound(const char *path);
uc_compiled_sound compile_sound(const char *path);
void describe_sound(const char *path);

#endif
