/* From source to a program, for either PC. */
#ifndef UNCHAIN_TOOLS_BUILD_H
#define UNCHAIN_TOOLS_BUILD_H

#include "tools/tool.h"

typedef struct target {
    gboolean dos;
    char *dialect; /* of old source; NULL lets the source decide */
} target;

#define DIALECT_OPTION(variable)                                                                   \
    {"dialect", 0,                                                                                 \
     0,         G_OPTION_ARG_STRING,                                                               \
     variable,  "Of the source: turbo, watcom, djgpp or modern",                                   \
     "NAME"}

/* What `unchain cc` does with a compiler's arguments. Returns the exit code. */
int compile(const target *to, const char *const *arguments);

/* Turns the operands of `run` or `verify` into the path of a program: a built one as it is, or C
 * files or a game's folder compiled in the scratch folder. Fails if it cannot. */
char *build_program(const target *to, const char *const *operands);

#endif
