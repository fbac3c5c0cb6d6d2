/* Output files that appear whole or not at all: written under a temporary name, then renamed. */
#ifndef UNCHAIN_IMAGE_OUTPUT_H
#define UNCHAIN_IMAGE_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

typedef struct uc_output {
    FILE *file;
    char *path, *temporary;
} uc_output;

/* Each returns false with errno set, and leaves any old file at `path` as it was. A device or a
 * pipe, such as /dev/stdout, is written in place. */
bool uc_output_open(uc_output *output, const char *path);
bool uc_output_commit(uc_output *output); /* also reports any earlier write that failed */
void uc_output_discard(uc_output *output);

/* Under the `unchain` command, this names a folder that it removes at the end. With it go all the
 * temporary files that have been noted, and not then marked as no longer `doomed`. */
#define UC_SCRATCH_VARIABLE "UNCHAIN_PRIVATE_SCRATCH"
#define UC_LEFTOVERS_FILE   "leftovers"
void uc_output_note(const char *temporary, bool doomed);

/* Whether it could be opened, to find out before a long run. NULL, for no output, could. */
bool uc_output_possible(const char *path);

/* All three steps, for bytes that are already in memory. */
bool uc_output_bytes(const char *path, const void *bytes, size_t size);

#endif
