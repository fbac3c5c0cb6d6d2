/* The loop: build, play, and wait for a change or for the game to end. */
#include "tools/watch/watch.h"
#include "pc/host/resume.h"
#include "tools/support/seal.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MICROSECONDS = 200000 };

typedef struct session {
    const play *how;
    char *program, *bookmark, *record, *replay, *planned;
    uint32_t replayed_to;
    seal copy; /* of the folder, where the game plays */
    GPid game; /* 0 while none is running */
} session;

static volatile sig_atomic_t interrupted;

static void interrupt(int number)
{
    interrupted = number;
}

/* In a child, because a build that fails ends the process. `link` is left pointing at the result.
 */
static bool build(const target *to, const char *const *operands, const char *link)
{
    int status = -1;
    pid_t child = fork();

    if (child == 0) {
        g_autofree char *program = build_program(to, operands);

        g_remove(link);
        _exit(symlink(program, link) == 0 ? EXIT_DONE : EXIT_FAILED);
    }
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static void stop_game(session *s)
{
    if (s->game) {
        kill(s->game, SIGKILL);
        waitpid(s->game, NULL, 0);
    }
    s->game = 0;
}

/* Screenshots and GIFs always come out. What the game has saved does only at the end, or the next
 * replay would start from it. */
static void leave_copy(session *s, bool for_good)
{
    g_autoptr(words) written = s->copy.root ? seal_leave(&s->copy) : NULL;

    for (guint i = 0; written && i < written->len; i++)
        if (for_good ||
            g_regex_match_simple("^unchain-\\d+\\.(png|gif)$", written->pdata[i], G_REGEX_RAW, 0))
            seal_keep(&s->copy, written->pdata[i]);
    if (written)
        seal_free(&s->copy);
}

static uint32_t frame_reached(const session *s)
{
    g_autofree char *text = NULL;

    return g_file_get_contents(s->bookmark, &text, NULL, NULL) ? (uint32_t)strtoul(text, NULL, 10)
                                                               : 0;
}

/* A game that ended on its way back to the bookmark has recorded only part of what it was given. */
static bool caught_up(const session *s)
{
    return s->replayed_to == 0 || frame_reached(s) > s->replayed_to;
}

static void start_game(session *s)
{
    g_autoptr(words) line = words_new();
    g_autoptr(GError) error = NULL;
    uint32_t frame = frame_reached(s);

    if (caught_up(s))
        write_replay(s->replay, frame ? s->record : NULL, frame, s->planned);
    s->replayed_to = frame;
    if (frame)
        fprintf(stderr, "unchain: rebuilt; replaying to frame %u\n", frame);
    words_add(line, s->program, NULL);
    words_add_all(line, s->how->arguments);
    leave_copy(s, false);
    s->copy = seal_enter();
    if (!g_spawn_async(NULL, (char **)line->pdata, NULL,
                       G_SPAWN_CHILD_INHERITS_STDIN | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                       &s->game, &error))
        fail("%s", error->message);
    if (g_chdir(s->copy.home) != 0)
        fail("%s: the folder has gone", s->copy.home);
}

/* Quitting the game ends the watch. Crashing does not, nor does reaching --frames. */
static bool player_has_quit(session *s)
{
    int status;

    if (!s->game || waitpid(s->game, &status, WNOHANG) != s->game)
        return false;
    s->game = 0;
    if (status == 0 && caught_up(s) && !g_getenv("UNCHAIN_FRAMES") && !s->how->headless)
        return true;
    fprintf(stderr, "unchain: the program has %s; waiting for a change\n",
            status ? "failed" : "ended");
    return false;
}

static char *scratch_file(const char *name, const char *variable)
{
    char *path = g_build_filename(scratch_folder(), name, NULL);

    if (variable)
        g_setenv(variable, path, TRUE);
    return path;
}

int watch(const target *to, const char *const *operands, const play *how)
{
    static session s;
    g_autofree char *state = NULL;
    g_autofree char *kept = g_strdup(g_getenv("UNCHAIN_RECORD"));

    for (const char *const *path = operands; *path; path++)
        if (!g_file_test(*path, G_FILE_TEST_EXISTS))
            fail("%s: there is no such file or folder; check the name", *path);
    s.how = how;
    s.planned = g_strdup(g_getenv("UNCHAIN_KEYS"));
    s.record = scratch_file("recorded.keys", "UNCHAIN_RECORD");
    s.replay = scratch_file("replay.keys", "UNCHAIN_KEYS");
    s.bookmark = scratch_file("bookmark", UC_RESUME_VARIABLE);
    s.program = scratch_file("watched", NULL);
    g_file_set_contents(s.bookmark, "0", -1, NULL);
    g_file_set_contents(s.record, "", -1, NULL);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt}, NULL);
    sigaction(SIGHUP, &(struct sigaction){.sa_handler = interrupt}, NULL);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = interrupt}, NULL);

    for (; !interrupted && !player_has_quit(&s); g_usleep(POLL_MICROSECONDS)) {
        g_autofree char *before = state;

        state = watched_state(operands);
        if (!g_strcmp0(state, before))
            continue;
        if (build(to, operands, s.program)) {
            stop_game(&s);
            start_game(&s);
        } else if (!interrupted) {
            fputs("unchain: the build has failed; waiting for a change\n", stderr);
        }
    }
    stop_game(&s);
    leave_copy(&s, true);
    if (kept && (frame_reached(&s) || how->headless))
        write_replay(kept, NULL, 0, caught_up(&s) ? s.record : s.replay);
    return interrupted ? 128 + interrupted : EXIT_DONE;
}
