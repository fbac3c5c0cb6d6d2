/* Old source: each file goes through the shim's rewrite, and the objects to the usual linker. */
#include "shim/abi.h"
#include "tools/build/request.h"
#include "tools/dos/dos.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

static bool has_option(const request *asked, const char *option)
{
    return g_strv_contains(asked->arguments, option);
}

static char *with_suffix(const char *path, const char *suffix)
{
    const char *dot = strrchr(path, '.');
    size_t stem = dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path);

    return g_strdup_printf("%.*s%s", (int)stem, path, suffix);
}

static char *output_for(const request *asked, guint source)
{
    g_autofree char *name = g_path_get_basename(asked->sources->pdata[source]);

    if (asked->goal == MAKE_PROGRAM)
        return g_strdup_printf("%s/%u-%s.o", scratch_folder(), source, name);
    if (asked->output || asked->goal == MAKE_TEXT)
        return g_strdup(asked->output ? asked->output : "-");
    return with_suffix(name, asked->goal == MAKE_OBJECT ? ".o" : ".s");
}

static void check_files(const request *asked)
{
    GStatBuf input, output;
    bool exists = asked->output && g_stat(asked->output, &output) == 0;

    if (asked->output && asked->goal != MAKE_PROGRAM && asked->sources->len > 1)
        fail_usage(&cc_command, "-o names one file, so compile one file at a time");
    for (guint i = 0; i < asked->sources->len; i++) {
        const char *path = asked->sources->pdata[i];

        if (g_stat(path, &input) != 0)
            fail("%s: there is no such file; check the name", path);
        if (exists && input.st_dev == output.st_dev && input.st_ino == output.st_ino)
            fail_usage(&cc_command, "%s is an input too; name another file with -o", path);
    }
}

static void add_overlay(words *line, const survey *found)
{
    g_autoptr(GError) error = NULL;

    if (g_hash_table_size(found->respelled) == 0)
        return;
    g_autofree char *path = g_build_filename(scratch_folder(), "headers.yaml", NULL);
    g_autofree char *overlay = survey_overlay(found);
    if (!g_file_set_contents(path, overlay, -1, &error))
        fail("%s", error->message);
    words_add(line, "-ivfsoverlay", path, NULL);
}

/* The preprocessor would name a scratch file as the rule's target. */
static void add_rule_names(words *line, const request *asked, const char *object)
{
    g_autofree char *rule = with_suffix(object, ".d");

    if (!has_option(asked, "-MD") && !has_option(asked, "-MMD"))
        return;
    if (!has_option(asked, "-MF"))
        words_add(line, "-MF", rule, NULL);
    if (!has_option(asked, "-MT") && !has_option(asked, "-MQ"))
        words_add(line, "-MQ", object, NULL);
}

static bool rewrite(const request *asked, const survey *found, const char *dialect,
                    const char *source, const char *object)
{
    g_autofree char *program = own_path("lib/unchain/rewrite");
    g_autoptr(words) line = words_new();

    if (!g_file_test(program, G_FILE_TEST_IS_EXECUTABLE))
        fail(
            "%s: it includes no <unchain/...> header, so it is taken for old DOS source, and this "
            "Unchain was built without the shim; install clang-19, libclang-19-dev and llvm-19-dev "
            "and build again, or pass --dialect modern",
            source);
    words_add(line, program, asked->to->dos ? "dos" : "host", dialect, source, object, NULL);
    words_add_all(line, (const char *const *)asked->options->pdata);
    if (asked->goal == MAKE_TEXT)
        words_add(line, "-E", NULL);
    add_overlay(line, found);
    add_rule_names(line, asked, object);

    int status = words_run(line);
    if (status > EXIT_USAGE)
        fail("%s: the rewrite crashed (%s); please report it, with the file", source,
             g_strsignal(status - 128));
    return status == 0;
}

/* ---- Linking ---- */

static char *substitute(char *text, const char *pattern, const char *replacement)
{
    g_autofree char *old = text;
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);

    return g_regex_replace(regex, old, -1, 0, replacement, 0, NULL);
}

/* Puts the linker's complaints in the program's own terms. */
static void explain(const char *complaints)
{
    if (strstr(complaints, "multiple definition of `uc_shim_dialect'")) {
        fputs("unchain: these objects were compiled in different dialects; give every `unchain cc` "
              "the same --dialect\n",
              stderr);
        return;
    }
    if (strstr(complaints, "undefined reference to `main'")) {
        fputs("unchain: none of these files defines main; name all of the program's files\n",
              stderr);
        return;
    }
    g_autofree char *text = g_strdup(complaints);
    text = substitute(
        text, "^(?:\\S*ld: )?(.*?)(?::\\(.*\\))?: undefined reference to `" UC_OLD_PREFIX "(.*)'$",
        "unchain: \\1: \\2 is not in your program, and is not modelled; define it, or "
        "see docs/shim.md for what is");
    text = substitute(
        text, "^(.*: in function `" UC_OLD_PREFIX ".*|.*\\.o: in function `main':|collect2: .*)\n",
        "");
    text = substitute(text, UC_OLD_PREFIX, "");
    fputs(text, stderr);
}

static int link_objects(const request *asked, const words *objects)
{
    g_autoptr(words) line = asked->to->dos ? words_new() : host_compiler();
    g_autoptr(GError) error = NULL;
    g_autofree char *complaints = NULL;
    int status;

    if (asked->to->dos) {
        g_ptr_array_add(line, dos_kit_path("cc"));
        words_add(line, "-Wl,--defsym,uc_dos_stack_size=512K", NULL); /* as DJGPP gave */
    }
    words_add_all(line, (const char *const *)objects->pdata);
    for (guint i = 0; i < asked->options->len; i++)
        if (!g_str_has_prefix(asked->options->pdata[i], "-m")) /* an old processor, or a model */
            words_add(line, asked->options->pdata[i], NULL);
    if (asked->output)
        words_add(line, "-o", asked->output, NULL);
    if (!asked->to->dos)
        add_host_libraries(line);

    g_auto(GStrv) in_english = g_environ_setenv(g_get_environ(), "LC_ALL", "C", TRUE);
    if (!g_spawn_sync(NULL, (char **)line->pdata, in_english, G_SPAWN_CHILD_INHERITS_STDIN, NULL,
                      NULL, NULL, &complaints, &status, &error))
        fail("%s", error->message);
    explain(complaints);
    if (g_spawn_check_wait_status(status, &error))
        return EXIT_DONE;
    return asked->to->dos && error->code == EXIT_USAGE ? EXIT_USAGE : EXIT_FAILED;
}

int compile_old(const request *asked, const survey *found, const char *dialect)
{
    g_autoptr(words) objects = words_new();
    bool compiled = true;

    check_files(asked);
    for (guint i = 0; i < asked->sources->len; i++) {
        g_ptr_array_add(objects, output_for(asked, i));
        compiled &= rewrite(asked, found, dialect, asked->sources->pdata[i], objects->pdata[i]);
    }
    if (!compiled)
        return EXIT_FAILED;
    return asked->goal == MAKE_PROGRAM ? link_objects(asked, objects) : EXIT_DONE;
}
