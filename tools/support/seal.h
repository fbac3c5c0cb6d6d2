/* A private copy of the current folder, so that every run starts from the same files.
 *
 * A folder may be anybody's home, so only so much is copied, the shallowest first. The rest is
 * linked to, and so are the neighbours of the folders above, for a game that opens ../data. */
#ifndef UNCHAIN_TOOLS_SEAL_H
#define UNCHAIN_TOOLS_SEAL_H

#include "tools/tool.h"

typedef struct seal {
    char *home, *root, *copy;
    GHashTable *copied; /* a path from the folder, to how its copy was */
} seal;

/* Makes the copy, and makes that the current folder. */
seal seal_enter(void);

/* Goes back. Returns the files that were written there, by their paths from the folder. */
words *seal_leave(seal *self);

/* Moves one of those to the real folder. */
void seal_keep(const seal *self, const char *name);

/* Names them all in a notice, once in this command, and frees the list. */
void seal_report(words *written);

void seal_free(seal *self);

#endif
