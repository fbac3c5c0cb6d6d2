/* Building and running command lines. */
#include "image/output.h"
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

/* The child ends first, so that it can finish its files and we can clear up after it. What the
 * terminal sends has reached it already. */
static void pass_on(int number, siginfo_t *from, void *context)
{
    (void)context;
    if (from->si_pid || number == SIGHUP)
        kill(child, number);
}

static int exit_code(int status)
{
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int words_run(words *line)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction forward = {.sa_sigaction = pass_on, .sa_flags = SA_SIGINFO},
                     old[G_N_ELEMENTS(endings)];
    g_autoptr(GError) error = NULL;
    int status = 0;

    if (!g_spawn_async(NULL, (char **)line->pdata, NULL,
                       G_SPAWN_SEARCH_PATH | G_SPAWN_CHILD_INHERITS_STDIN |
                           G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                       NULL, NULL, &child, &error))
        fail("%s", error->message);
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        sigaction(endings[i], &forward, &old[i]);
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        sigaction(endings[i], &old[i], NULL);
    return exit_code(status);
}

int words_capture(words *line, bool in_english, char **said)
{
    const char *scratch = g_getenv(UC_SCRATCH_VARIABLE), *program = line->pdata[0];
    g_auto(GStrv) environment = g_get_environ();
    g_autoptr(GError) error = NULL;
    int status;

    if (scratch)
        environment = g_environ_setenv(environment, "TMPDIR", scratch, TRUE);
    if (in_english)
        environment = g_environ_setenv(environment, "LC_ALL", "C", TRUE);
    if (!g_spawn_sync(NULL, (char **)line->pdata, environment, G_SPAWN_CHILD_INHERITS_STDIN, NULL,
                      NULL, NULL, said, &status, &error)) {
        *said = g_strdup_printf("unchain: %s\n", error->message);
        return EXIT_FAILED;
    }
    if (WIFSIGNALED(status)) {
        g_autofree char *so_far = *said;

        *said = g_strdup_printf("%sunchain: %s was ended (%s)\n", so_far, program,
                                g_strsignal(WTERMSIG(status)));
    }
    return exit_code(status);
}
