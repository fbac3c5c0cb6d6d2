/* The rewrite, which turns one file of old DOS C into an object file. In order:
 *
 *   1. clang preprocesses it against the headers in shim/include.
 *   2. repair.c mends what old compilers took and clang does not.
 *   3. declarations.c and expressions.c respell it so that a modern compiler computes what the
 *      old one did, going by the syntax tree of a target that has the old widths.
 *   4. clang turns that into IR, with no optimisation, so that every access is still there.
 *   5. The steps in bitcode.h route the accesses to the seam, and fit the file to the runtime.
 *   6. clang optimises, adds the sanitizers and writes the object.
 *
 * Line markers survive each step, so errors and debug information name the user's own lines. */
#ifndef UNCHAIN_SHIM_REWRITE_H
#define UNCHAIN_SHIM_REWRITE_H

#include "shim/abi.h"
#include "tools/tool.h"

typedef struct job {
    uc_dialect dialect;
    bool dos; /* the object is for the DOS build */
    bool address_sanitizer;
    words *diagnostic; /* the user's -W options */
} job;

/* Marks that the source steps leave for the IR steps. */
#define LOOSE_PREFIX     "uc_loose_"        /* a function that is called with no prototype */
#define UNSIGNED_DIVISOR "uc_mark_unsigned" /* see mark_unsigned_division */

/* Steps 2 and 3, on preprocessed text. Returns false after printing the errors. */
bool rewrite_source(const job *work, GString *text);

/* Step 5, on a bitcode file, in place. */
void rewrite_bitcode(const job *work, const char *path);

#endif
