/* The atlas benchmarks' workload: every sprite and patch of both games in Debian's freedoom, as the
 * indexed PNGs that deutex extracts. About half are identical to another, mostly across games. */
#ifndef BENCH_ATLAS_FREEDOOM_H
#define BENCH_ATLAS_FREEDOOM_H

#include "bench/bench.h"

#include <glib.h>

#define UNCHAIN (BINARY_DIR "/bin/unchain")

/* Enters the working folder, where "art" holds the images, extracting them the first time. */
void enter_workshop(void);

/* A command line, with no shell. It is a contender's context for `execute`. */
#define COMMAND(...) ((const char *[]){__VA_ARGS__, NULL})

/* Runs one, keeping its output back unless it fails, which ends the benchmark. */
void execute(void *command);

/* The same, but shows its output. */
void execute_aloud(void *command);

#endif
