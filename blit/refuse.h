/* How a loader says no. */
#ifndef UNCHAIN_BLIT_REFUSE_H
#define UNCHAIN_BLIT_REFUSE_H

#include <unchain/blit.h>

static inline bool refuse(uc_error *error, const char *cause, size_t offset)
{
    if (error) {
        error->cause = cause;
        error->offset = (uint32_t)offset;
    }
    return false;
}

#endif
