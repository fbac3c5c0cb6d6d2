#ifndef UNCHAIN_TOOLS_ART_PLURAL_H
#define UNCHAIN_TOOLS_ART_PLURAL_H

/* The ending for a noun that follows this count. */
static inline const char *plural(long count)
{
    return count == 1 ? "" : "s";
}

#endif
