/* A compiler's command line, taken apart. */
#ifndef UNCHAIN_TOOLS_REQUEST_H
#define UNCHAIN_TOOLS_REQUEST_H

#include "tools/build/build.h"
#include "tools/build/survey.h"

typedef struct request {
    const target *to;
    const char *const *arguments;
    words *sources, *options; /* without -o */
    const char *output;       /* or NULL */
    enum { MAKE_PROGRAM, MAKE_OBJECT, MAKE_ASSEMBLY, MAKE_TEXT } goal;
} request;

bool is_source(const char *path);

/* The start of a command line for this machine's compiler, and what goes last on one that links. */
words *host_compiler(void);
void add_host_libraries(words *line);

/* Compiles old source through the shim, and links it or objects made earlier. */
int compile_old(const request *asked, const survey *found, const char *dialect);

#endif
