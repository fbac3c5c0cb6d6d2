/* `unchain cc` links this file, and CMake does not. */
#include "inspect/inspect.h"

__attribute__((constructor)) void uc_inspect_warn_by_default(void)
{
    uc_inspect_warns = true;
}
