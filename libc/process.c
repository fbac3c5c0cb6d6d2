/* The environment, and the ways to end. */
#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "libc/libc.h"
#include "libc/system.h"

enum { MOST_EXIT_FUNCTIONS = 32 };

PUBLIC int errno;
void (*uc_libc_flush_all)(void);

static void (*exit_functions[MOST_EXIT_FUNCTIONS])(void);
static int exit_function_count;

PUBLIC char *getenv(const char *name)
{
    size_t length = strlen(name);

    for (char *entry = uc_system_environment(); *entry; entry += strlen(entry) + 1) {
        if (strncmp(entry, name, length) == 0 && entry[length] == '=')
            return entry + length + 1;
    }
    return NULL;
}

PUBLIC int atexit(void (*function)(void))
{
    if (exit_function_count == MOST_EXIT_FUNCTIONS)
        return -1;
    exit_functions[exit_function_count++] = function;
    return 0;
}

PUBLIC void exit(int status)
{
    while (exit_function_count > 0)
        exit_functions[--exit_function_count]();
    if (uc_libc_flush_all)
        uc_libc_flush_all();
    uc_system_exit(status);
}

PUBLIC void _Exit(int status)
{
    uc_system_exit(status);
}

PUBLIC void abort(void)
{
    uc_system_abort();
}

void uc_assert_failed(const char *condition, const char *file, int line)
{
    uc_system_assertion(condition, file, line);
}
