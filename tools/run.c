/* unchain run: builds a program if need be, and plays it. */
#include "tools/build/build.h"
#include "tools/play.h"
#include "tools/watch/watch.h"

#include <signal.h>
#include <stdio.h>

/* The options that reach inspect/, which only the host has. */
static struct {
    gboolean window, strict, quiet, meter;
    char *shot;
} inspect;

static void pass(const char *variable, const char *value)
{
    if (value)
        g_setenv(variable, value, TRUE);
}

/* The host PC is inside the program, and takes its options from the environment. */
static void pass_options(const play *how)
{
    g_autofree char *frames = how->frames ? g_strdup_printf("%d", how->frames) : NULL;

    pass("UNCHAIN_HEADLESS", how->headless ? "1" : NULL);
    pass("UNCHAIN_FRAMES", frames);
    pass("UNCHAIN_KEYS", how->keys);
    pass("UNCHAIN_RECORD", how->record);
    pass("UNCHAIN_SHOT", how->shot);
    pass("UNCHAIN_HASHES", how->hashes);
    pass("UNCHAIN_WAV", how->wav);
    pass("UNCHAIN_SOUND", how->no_sound ? "0" : NULL);
    pass("UNCHAIN_GIF", how->gif);
    pass("UNCHAIN_INSPECT", inspect.window ? "1" : NULL);
    pass("UNCHAIN_INSPECT_SHOT", inspect.shot);
    pass("UNCHAIN_STRICT", inspect.strict ? "1" : NULL);
    pass("UNCHAIN_METER", inspect.meter ? "1" : NULL);
    pass("UNCHAIN_WARNINGS", inspect.quiet ? "0" : NULL);
    g_setenv("UNCHAIN_WARNINGS", "1", FALSE);
}

static int play_host(const char *program, const play *how)
{
    g_autoptr(words) line = words_new();

    words_add(line, program, NULL);
    words_add_all(line, how->arguments);

    int status = words_run(line);
    if (status == 128 + SIGSEGV || status == 128 + SIGFPE || status == 128 + SIGILL)
        fprintf(stderr,
                "unchain: the program crashed (%s); build it with `unchain cc "
                "-fsanitize=address`, or run it in gdb\n",
                g_strsignal(status - 128));
    return status;
}

static void check_inspect_options(const target *to, const play *how)
{
    if (to->dos && (inspect.window || inspect.shot || inspect.strict || inspect.meter))
        fail_usage(&run_command, "--inspect, --inspect-shot, --meter and --strict look inside the "
                                 "host's card; leave out --dos");
    if (inspect.window && how->headless)
        fail_usage(&run_command, "--inspect needs a window; with --headless, use --inspect-shot");
    if (inspect.strict && inspect.quiet)
        fail_usage(&run_command, "--strict needs the warnings; leave out --no-warnings");
}

static int run(int argc, char **argv)
{
    enum { UNSET = G_MININT };
    static target to;
    static gboolean watching;
    static play how = {.frames = UNSET};
    static const GOptionEntry options[] = {
        {"headless", 0, 0, G_OPTION_ARG_NONE, &how.headless, "No window; run flat out", NULL},
        {"frames", 0, 0, G_OPTION_ARG_INT, &how.frames, "Stop after N frames, and exit 0", "N"},
        {"keys", 0, 0, G_OPTION_ARG_FILENAME, &how.keys, "Play the keys in FILE", "FILE"},
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &how.record, "Write the keys as played", "FILE"},
        {"shot", 0, 0, G_OPTION_ARG_FILENAME, &how.shot, "Save the last graphics frame", "F.png"},
        {"hashes", 0, 0, G_OPTION_ARG_FILENAME, &how.hashes, "Write each frame's hash", "FILE"},
        {"gif", 0, 0, G_OPTION_ARG_FILENAME, &how.gif, "Record a looping GIF", "F.gif"},
        {"wav", 0, 0, G_OPTION_ARG_FILENAME, &how.wav, "Save what is heard", "F.wav"},
        NO_SOUND_OPTION(&how.no_sound),
        {"watch", 0, 0, G_OPTION_ARG_NONE, &watching,
         "After each edit, rebuild and replay to the same moment", NULL},
        {"inspect", 0, 0, G_OPTION_ARG_NONE, &inspect.window, "Open the inspector, as F11 does",
         NULL},
        {"inspect-shot", 0, 0, G_OPTION_ARG_FILENAME, &inspect.shot,
         "Save the inspector's view of the last graphics frame", "F.png"},
        {"meter", 0, 0, G_OPTION_ARG_NONE, &inspect.meter, "Estimate each frame's ISA bus time",
         NULL},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &inspect.strict, "Exit 1 after any hardware warning",
         NULL},
        {"no-warnings", 0, 0, G_OPTION_ARG_NONE, &inspect.quiet, "Make no hardware checks", NULL},
        DIALECT_OPTION(&to.dialect),
        {"dos", 0, 0, G_OPTION_ARG_NONE, &to.dos, "Build for DOS, and run in DOSBox", NULL},
        {"machine", 0, 0, G_OPTION_ARG_STRING, &how.machine, "DOSBox's card: svga_s3 or vgaonly",
         "NAME"},
        {"cycles", 0, 0, G_OPTION_ARG_INT, &how.cycles, "DOSBox's speed (20000)", "N"},
        {"timeout", 0, 0, G_OPTION_ARG_INT, &how.timeout, "End a DOS program that hangs so long",
         "SECONDS"},
        {0},
    };

    how.arguments = split_arguments(&argc, argv);
    parse_options(&run_command, options, &argc, &argv);
    if (argc < 2)
        fail_usage(&run_command, "name a program, some C files or a game's folder");
    if (how.frames == UNSET)
        how.frames = 0;
    else if (how.frames < 1)
        fail_usage(&run_command, "--frames must be 1 or more");
    if (!to.dos && (how.machine || how.cycles || how.timeout))
        fail_usage(&run_command, "--machine, --cycles and --timeout go with --dos");
    check_inspect_options(&to, &how);
    if (to.dos && watching)
        fail_usage(&run_command, "--watch replays on the host; leave out --dos");

    const char *const *operands = (const char *const *)argv + 1;
    if (!to.dos)
        pass_options(&how);
    if (watching)
        return watch(&to, operands, &how);
    g_autofree char *program = build_program(&to, operands);
    return to.dos ? play_dos(program, &how) : play_host(program, &how);
}

const command run_command = {"run", "PROGRAM|FILE.c...|DIR [-- ARGUMENT...]",
                             "Run a program, compiling C files or a game's folder first",
                             "unchain run --headless --frames 60 --shot title.png game.c", run};
