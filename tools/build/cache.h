/* What is kept from one build to the next, in the user's cache folder; or if that cannot be
 * written, for this command alone. Whatever has not been used for two weeks goes. */
#ifndef UNCHAIN_TOOLS_CACHE_H
#define UNCHAIN_TOOLS_CACHE_H

#include "tools/tool.h"

/* The path of the entry for a key of any length, which need not exist. */
char *cache_path(const char *key, const char *ending);

/* The path of a file that holds this text. */
char *cache_text(const char *text, const char *ending);

/* An object is kept under a key that says how it was made, and is good for as long as every file
 * that the compiler read has the same bytes. Returns its path, and what the compiler said; or NULL.
 */
char *cached_object(const char *key, char **said);

/* `rule` is the makefile's rule that the compiler wrote. It began at `started`, by the real clock.
 */
void keep_object(const char *key, const char *object, const char *rule, const char *said,
                 gint64 started);

#endif
