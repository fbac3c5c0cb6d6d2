#include "image/output.h"
#include "tools/tool.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

static pid_t worker;
static volatile sig_atomic_t signalled;

/* What the terminal sends has reached the worker too. */
static void pass_on(int number, siginfo_t *from, void *context)
{
    (void)context;
    signalled = true;
    if (from->si_pid || number == SIGHUP)
        kill(worker, number);
}

/* On Linux the worker's orphans become our children, and then theirs do. */
static void end_orphans(void)
{
    g_autofree char *path = g_strdup_printf("/proc/self/task/%d/children", (int)getpid());

    for (bool found = true; found;) {
        g_autofree char *list = NULL;

        found = false;
        g_file_get_contents(path, &list, NULL, NULL);
        for (char *at = list; at && g_ascii_isdigit(*at); at += *at == ' ') {
            const pid_t orphan = (pid_t)strtol(at, &at, 10);

            found |= kill(orphan, SIGKILL) == 0 && waitpid(orphan, NULL, 0) == orphan;
        }
    }
}

static void remove_leftovers(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, UC_LEFTOVERS_FILE, NULL), *list = NULL;
    g_autoptr(GHashTable) doomed = g_hash_table_new(g_str_hash, g_str_equal);
    gsize size = 0;

    g_file_get_contents(path, &list, &size, NULL);
    for (gsize at = 0, length; at < size && at + (length = strlen(list + at)) < size;
         at += length + 1) {
        if (list[at] == '+')
            g_hash_table_add(doomed, list + at + 1);
        else
            g_hash_table_remove(doomed, list + at + 1);
    }

    g_autoptr(GList) paths = g_hash_table_get_keys(doomed);
    for (const GList *each = paths; each; each = each->next)
        remove_tree(each->data);
    remove_tree(folder);
}

static G_NORETURN void end_as(int status)
{
    if (WIFSIGNALED(status)) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILED);
}

void supervise(void)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    const char *outer = g_getenv(UC_SCRATCH_VARIABLE);
    g_autofree char *folder = g_build_filename(g_get_tmp_dir(), "unchain-XXXXXX", NULL);
    sigset_t all, before;
    int status = 0;

    if (outer && g_file_test(outer, G_FILE_TEST_IS_DIR))
        return;
    g_unsetenv(UC_SCRATCH_VARIABLE);
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    if (!g_mkdtemp(folder) || (worker = fork()) <= 0) {
        g_autofree char *whole = g_canonicalize_filename(folder, NULL);

        if (g_file_test(whole, G_FILE_TEST_IS_DIR))
            g_setenv(UC_SCRATCH_VARIABLE, whole, TRUE);
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        sigprocmask(SIG_SETMASK, &before, NULL);
        return;
    }
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        sigaction(endings[i], &(struct sigaction){.sa_sigaction = pass_on, .sa_flags = SA_SIGINFO},
                  NULL);
    sigprocmask(SIG_SETMASK, &before, NULL);
    while (waitpid(worker, &status, 0) < 0 && errno == EINTR) {
    }
    if (signalled || WIFSIGNALED(status))
        end_orphans();
    remove_leftovers(folder);
    end_as(status);
}
