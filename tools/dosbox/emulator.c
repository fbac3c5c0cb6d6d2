#include "emulator.h"

#include "input.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* A turn is well under a second's work, so headless, this much silence is DOSBox's own hang. */
enum { SILENCE_LIMIT_MS = 120000 };

/* ---- The folder that DOSBox runs in: drive D. No name in it is the user's. ---- */

static char *in_folder(const emulator *dosbox, const char *name)
{
    return g_build_filename(dosbox->folder, name, NULL);
}

static void put_file(const emulator *dosbox, const char *name, const char *bytes, gssize size)
{
    g_autofree char *path = in_folder(dosbox, name);
    g_autoptr(GError) error = NULL;

    if (!g_file_set_contents_full(path, bytes, size, G_FILE_SET_CONTENTS_NONE, 0600, &error))
        fail("%s", error->message);
}

static void put_link(const emulator *dosbox, const char *name, const char *to)
{
    g_autofree char *path = in_folder(dosbox, name);
    g_autofree char *absolute = g_canonicalize_filename(to, NULL);

    if (symlink(absolute, path) != 0)
        fail("%s: %s", path, g_strerror(errno));
}

static int open_new(const emulator *dosbox, const char *name)
{
    g_autofree char *path = in_folder(dosbox, name);
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

    if (file < 0)
        fail("%s: %s", path, g_strerror(errno));
    return file;
}

static char *own_file(const char *relative)
{
    char *path = own_path(relative);

    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        fail("%s is missing; install nasm and build Unchain again", path);
    return path;
}

static void put_program(const emulator *dosbox)
{
    const char *program = dosbox->what.program;
    g_autofree char *lower = g_ascii_strdown(program, -1);
    g_autofree char *bytes = NULL;
    g_autoptr(GError) error = NULL;
    gsize size;

    if (!g_file_get_contents(program, &bytes, &size, &error))
        fail("%s", error->message);
    if (!g_str_has_prefix(bytes, "MZ") && !g_str_has_suffix(lower, ".com"))
        fail("%s is not a DOS program; give its source, or build it with unchain cc --dos",
             program);
    put_file(dosbox, "PROGRAM.EXE", bytes, (gssize)size);
}

static void put_launcher(const emulator *dosbox)
{
    g_autoptr(GString) tail = dos_command_tail(dosbox->what.arguments);
    g_autofree char *path = own_file("lib/unchain/launch.com");
    g_autofree char *code = NULL;
    g_autoptr(GError) error = NULL;
    gsize size;

    if (!tail)
        fail("DOS gives a program one line of %d characters; shorten its arguments",
             DOS_TAIL_LIMIT);
    if (!g_file_get_contents(path, &code, &size, &error))
        fail("%s", error->message);
    g_string_prepend_c(tail, (char)(dosbox->what.scripted | (dosbox->what.samples ? 2 : 0)));
    g_string_prepend_len(tail, code, (gssize)size);
    put_file(dosbox, "LAUNCH.COM", tail->str, (gssize)tail->len);
}

static void put_config(const emulator *dosbox)
{
    dosbox_settings settings = dosbox->what.settings;

    if (dosbox->what.scripted) {
        g_autofree char *bindings = input_bindings();

        settings.mapper = "keys.map";
        put_file(dosbox, settings.mapper, bindings, -1);
    }
    g_autofree char *autoexec =
        g_strconcat(dosbox->what.record == RECORD_CHIPS ? "mixer fm 0 spkr 0 /noshow\n" : "",
                    "mount c current\nmount d .\nc:\ncls\nd:\\launch.com\nexit\n", NULL);
    settings.unheard = dosbox->what.headless || settings.no_card;
    g_autofree char *config = dosbox_config(&settings, autoexec);
    put_file(dosbox, "dosbox.conf", config, -1);
}

static void furnish_folder(emulator *dosbox)
{
    g_autofree char *library = own_file("lib/unchain/capture.so");
    g_autofree char *stick = own_file("lib/unchain/stick.so");

    dosbox->folder = g_build_filename(scratch_folder(), "dosbox-XXXXXX", NULL);
    if (!g_mkdtemp(dosbox->folder))
        fail("%s: %s", dosbox->folder, g_strerror(errno));
    put_program(dosbox);
    put_launcher(dosbox);
    put_config(dosbox);
    put_link(dosbox, "current", ".");
    put_link(dosbox, "capture.so", library); /* LD_PRELOAD splits a path at spaces */
    put_link(dosbox, "stick.so", stick);
    dosbox->out_file = open_new(dosbox, "STDOUT");
    dosbox->err_file = open_new(dosbox, "STDERR");
}

/* ---- The process ---- */

static volatile sig_atomic_t signal_caught;

static void note_signal(int number)
{
    signal_caught = number;
}

static void catch_signals(void (*handler)(int))
{
    const struct sigaction action = {.sa_handler = handler};

    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
}

static GStrv environment_for(const emulation *what)
{
    const char *preload = what->settings.stick ? "./capture.so ./stick.so" : "./capture.so";
    GStrv environment = g_environ_setenv(g_get_environ(), "LD_PRELOAD", preload, TRUE);

    if (what->headless || what->settings.no_card)
        environment = g_environ_setenv(environment, "SDL_AUDIODRIVER", "dummy", TRUE);
    if (what->headless)
        environment = g_environ_setenv(environment, "SDL_VIDEODRIVER", "dummy", TRUE);
    else if (g_getenv("DISPLAY")) /* or, if X fails, SDL draws in letters, where nobody sees */
        environment = g_environ_setenv(environment, "SDL_VIDEODRIVER", "x11", FALSE);
    return environment;
}

static int share_memory(emulator *dosbox)
{
    const int file = open_new(dosbox, "link");

    errno = posix_fallocate(file, 0, sizeof *dosbox->link);
    dosbox->link = mmap(NULL, sizeof *dosbox->link, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (errno)
        fail("%s: %s", dosbox->folder, g_strerror(errno));
    dosbox->link->flat_out = dosbox->what.headless;
    dosbox->link->scripted = dosbox->what.scripted;
    return file;
}

static void spawn(emulator *dosbox)
{
    g_autofree char *found = find_tool("dosbox", "dosbox");
    g_autofree char *program = g_canonicalize_filename(found, NULL);
    const char *const line[] = {program, "-conf", "./dosbox.conf", NULL};
    g_auto(GStrv) environment = environment_for(&dosbox->what);
    g_autoptr(GError) error = NULL;
    const int log = open_new(dosbox, "log"), memory = share_memory(dosbox);
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        fail("cannot talk to DOSBox: %s", g_strerror(errno));
    if (!g_spawn_async_with_pipes_and_fds(
            dosbox->folder, line, (const char *const *)environment, G_SPAWN_DO_NOT_REAP_CHILD, NULL,
            NULL, -1, log, log, (int[]){ends[1], memory}, (int[]){LINK_SOCKET, LINK_MEMORY}, 2,
            &dosbox->process, NULL, NULL, NULL, &error))
        fail("%s", error->message);
    dosbox->socket = ends[0];
    close(ends[1]);
    close(memory);
    close(log);
}

static int reap(emulator *dosbox)
{
    int status = 0;

    while (waitpid(dosbox->process, &status, 0) < 0 && errno == EINTR) {
    }
    dosbox->process = 0;
    return status;
}

static char *read_in_folder(const emulator *dosbox, const char *name)
{
    g_autofree char *path = in_folder(dosbox, name);
    char *text = NULL;

    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

/* DOSBox has gone by itself. Its exit code is 0 even for an error, so the log must say. */
static void learn_ending(emulator *dosbox)
{
    const int status = reap(dosbox);
    g_autofree char *exit_code = read_in_folder(dosbox, "STATUS");
    g_autofree char *log = read_in_folder(dosbox, "log");
    const char *complaint = log ? strstr(log, "Exit to error: ") : NULL;

    if (exit_code) {
        dosbox->ending = PROGRAM_EXITED;
        dosbox->exit_code = (uint8_t)*exit_code;
    } else if (complaint) {
        complaint = strchr(complaint, ':') + 2;
        fail("DOSBox gave up: %.*s", (int)strcspn(complaint, "\n"), complaint);
    } else if (WIFSIGNALED(status)) {
        fail("DOSBox crashed: %s", g_strsignal(WTERMSIG(status)));
    } else if (dosbox->link->now == 0) {
        fail("DOSBox did not start under unchain's control; it must be version 0.74");
    } else if (dosbox->what.headless) {
        fail("DOS could not load %s; build it again", dosbox->what.program);
    } else {
        dosbox->ending = WINDOW_CLOSED;
    }
}

static bool await_turn(emulator *dosbox)
{
    struct pollfd socket = {.fd = dosbox->socket, .events = POLLIN};
    char turn;

    if (!signal_caught && poll(&socket, 1, dosbox->what.headless ? SILENCE_LIMIT_MS : -1) == 0) {
        kill(dosbox->process, SIGKILL);
        fail("DOSBox stopped answering, and was ended; it must be version 0.74");
    }
    if (signal_caught) {
        dosbox->ending = INTERRUPTED;
        dosbox->exit_code = 128 + signal_caught;
    } else if (read(dosbox->socket, &turn, 1) != 1) {
        learn_ending(dosbox);
    }
    return dosbox->ending == STILL_RUNNING;
}

bool emulator_turn(emulator *dosbox, uint32_t alarm)
{
    if (dosbox->ending != STILL_RUNNING)
        return false;
    dosbox->link->alarm = alarm;
    send(dosbox->socket, "", 1, MSG_NOSIGNAL); /* if it has gone, the read will say so */
    if (!await_turn(dosbox))
        return false;
    if (dosbox->what.samples)
        g_array_append_vals(dosbox->what.samples, dosbox->link->samples,
                            dosbox->link->sample_count);
    return true;
}

static void toggle_recorders(emulator *dosbox)
{
    input_record_sound(dosbox->link);
    if (dosbox->what.record == RECORD_CHIPS)
        input_record_opl(dosbox->link);
    dosbox->recording = !dosbox->recording;
    emulator_turn(dosbox, 0);
}

words *emulator_recordings(emulator *dosbox, const char *suffix)
{
    if (dosbox->recording && dosbox->ending == STILL_RUNNING)
        toggle_recorders(dosbox);

    g_autoptr(words) names = list_folder(dosbox->folder);
    words *paths = words_new();
    for (guint i = 0; i < names->len; i++)
        if (g_str_has_suffix(names->pdata[i], suffix))
            g_ptr_array_add(paths, in_folder(dosbox, names->pdata[i]));
    return paths;
}

void emulator_start(emulator *dosbox, const emulation *what)
{
    *dosbox = (emulator){.what = *what, .out = g_string_new(""), .err = g_string_new("")};
    furnish_folder(dosbox);
    catch_signals(note_signal);
    spawn(dosbox);
    if (await_turn(dosbox) && what->record)
        toggle_recorders(dosbox);
}

static void collect_from(int file, GString *text)
{
    char bytes[4096];

    for (ssize_t count; (count = read(file, bytes, sizeof bytes)) > 0;) {
        for (ssize_t i = 0; i < count; i++) {
            if (bytes[i] == '\n' && text->len && text->str[text->len - 1] == '\r')
                g_string_truncate(text, text->len - 1);
            g_string_append_c(text, bytes[i]);
        }
    }
}

void emulator_collect(emulator *dosbox)
{
    collect_from(dosbox->out_file, dosbox->out);
    collect_from(dosbox->err_file, dosbox->err);
}

void emulator_close(emulator *dosbox)
{
    if (dosbox->process) {
        kill(dosbox->process, SIGKILL); /* it wrote out its files before it gave us the turn */
        reap(dosbox);
    }
    catch_signals(SIG_DFL);
    close(dosbox->socket);
    close(dosbox->out_file);
    close(dosbox->err_file);
    munmap(dosbox->link, sizeof *dosbox->link);
    g_string_free(dosbox->out, TRUE);
    g_string_free(dosbox->err, TRUE);
    g_free(dosbox->folder);
}
