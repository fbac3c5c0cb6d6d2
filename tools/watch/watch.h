/* unchain run --watch. */
#ifndef UNCHAIN_TOOLS_WATCH_H
#define UNCHAIN_TOOLS_WATCH_H

#include "tools/build/build.h"
#include "tools/play.h"

#include <stdint.h>

/* Plays a program on the host, and again from the same moment whenever it is edited. The options
 * of `how` must be in the environment already. Returns the exit code. */
int watch(const target *to, const char *const *operands, const play *how);

/* changes.c: a digest of the names, sizes and dates of the sources and images. */
char *watched_state(const char *const *operands);

/* replay.c: writes to `path` the keys recorded up to `frame`, then those of `planned` after it.
 * Either file may be NULL. */
void write_replay(const char *path, const char *recorded, uint32_t frame, const char *planned);

#endif
