/* Sources to objects: from the cache, or compiled a core each. */
#ifndef UNCHAIN_TOOLS_OBJECTS_H
#define UNCHAIN_TOOLS_OBJECTS_H

#include "tools/build/request.h"

/* Their paths, in the sources' order; or NULL if any fails. What the compilers said is added to
 * `said`, in the same order. */
words *make_objects(const request *asked, GString *said);

#endif
