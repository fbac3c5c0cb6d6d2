/* Why two correct PCs may show different pictures. */
#ifndef UNCHAIN_VERIFY_CAUSE_H
#define UNCHAIN_VERIFY_CAUSE_H

#include "reference.h"

/* A clause to end the report of a difference at `where`, or an empty string. */
char *likely_cause(const reference *host, const checkpoint *where);

#endif
