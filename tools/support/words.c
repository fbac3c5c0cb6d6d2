/* Building and running command lines. */
#include "tools/tool.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>

words *words_new(void)
{
    return g_ptr_array_new_null_terminated(16, g_free, TRUE);
}

void words_add(words *line, ...)
{
    va_list list;

    va_start(list, line);
    for (const char *word; (word = va_arg(list, const char *));)
        g_ptr_array_add(line, g_strdup(word));
    va_end(list);
}

void words_add_all(words *line, const char *const *list)
{
    for (; list && *list; list++)
        words_add(line, *list, NULL);
}

void words_printf(words *line, const char *format, ...)
{
    va_list list;

    va_start(list, format);
    g_ptr_array_add(line, g_strdup_vprintf(format, list));
    va_end(list);
}

static GPid child;

/* The child ends first, so that it can finish its files and we can clear up after it. */
static void pass_on(int number)
{
    kill(child, number);
}

int words_run(words *line)
{
    struct sigaction forward = {.sa_handler = pass_on}, old_term, old_int;
    g_autoptr(GError) error = NULL;
    int status = 0;

    if (!g_spawn_async(NULL, (char **)line->pdata, NULL,
                       G_SPAWN_SEARCH_PATH | G_SPAWN_CHILD_INHERITS_STDIN |
                           G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                       NULL, NULL, &child, &error))
        fail("%s", error->message);
    sigaction(SIGTERM, &forward, &old_term);
    sigaction(SIGINT, &forward, &old_int);
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    sigaction(SIGTERM, &old_term, NULL);
    sigaction(SIGINT, &old_int, NULL);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
