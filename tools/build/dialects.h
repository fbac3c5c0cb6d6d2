/* The names of the dialects of source, for `--dialect` and the settings. */
#ifndef UNCHAIN_TOOLS_DIALECTS_H
#define UNCHAIN_TOOLS_DIALECTS_H

#include <stddef.h>

/* In the order of their signs. */
static const char *const dialects[] = {"turbo", "watcom", "djgpp", "modern", NULL};
#define DIALECTS "turbo, watcom, djgpp or modern"

#endif
