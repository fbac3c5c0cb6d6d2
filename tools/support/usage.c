/* Options, help and error messages. */
#include "tools/tool.h"

#include <glib/gprintf.h>
#include <stdlib.h>
#include <string.h>

static void G_GNUC_PRINTF(1, 0) say(const char *format, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);

    fprintf(stderr, "unchain: %s\n", text);
}

void notice(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    exit(EXIT_FAILED);
}

void fail_usage(const command *self, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    fprintf(stderr, "unchain %s: ", self->name);
    g_vfprintf(stderr, format, arguments);
    fprintf(stderr, "; see unchain %s --help\n", self->name);
    va_end(arguments);
    exit(EXIT_USAGE);
}

const char *const *split_arguments(int *argc, char **argv)
{
    for (int i = 1; i < *argc; i++) {
        if (!strcmp(argv[i], "--")) {
            argv[ *argc = i] = NULL;
            return (const char *const *)argv + i + 1;
        }
    }
    return (const char *const *)argv + *argc;
}

/* GLib leaves the "--" in, if an operand after it starts with a dash. */
static void drop_separator(int *argc, char **argv)
{
    for (int i = 1; i < *argc; i++) {
        if (strcmp(argv[i], "--") == 0) {
            memmove(&argv[i], &argv[i + 1], (size_t)(*argc - i) * sizeof *argv);
            --*argc;
            return;
        }
    }
}

static void print_help(GOptionContext *context)
{
    g_autofree char *text = g_option_context_get_help(context, TRUE, NULL);
    g_autoptr(GString) plain = g_string_new(text);

    g_string_replace(plain, "\xE2\x80\xA6", "...", 1); /* GLib's ellipsis is not ASCII */
    fputs(plain->str, stdout);
}

void parse_options(const command *self, const GOptionEntry *options, int *argc, char ***argv)
{
    gboolean help = FALSE, version = FALSE;
    const GOptionEntry common[] = {
        {"help", 'h', 0, G_OPTION_ARG_NONE, &help, "Show this help", NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, "Show the version", NULL},
        {0},
    };
    g_autofree char *program = g_strconcat("unchain ", self->name, NULL);
    g_autofree char *example = g_strdup_printf("Example:\n  %s", self->example);
    g_autoptr(GOptionContext) context = g_option_context_new(self->operands);
    g_autoptr(GError) error = NULL;

    g_set_prgname(program);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_summary(context, self->summary);
    g_option_context_set_description(context, example);
    g_option_context_add_main_entries(context, options, NULL);
    g_option_context_add_main_entries(context, common, NULL);
    if (!g_option_context_parse(context, argc, argv, &error))
        fail_usage(self, "%s", error->message);
    drop_separator(argc, *argv);
    if (help)
        print_help(context);
    else if (version)
        puts("unchain " UNCHAIN_VERSION);
    if (help || version)
        exit(EXIT_DONE);
}
