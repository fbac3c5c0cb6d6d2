/* Chooses the compiler, and tells it where Unchain is. */
#include "tools/build/request.h"
#include "tools/dos/dos.h"

#include "toolchain.h"

#include <string.h>

bool is_source(const char *path)
{
    return g_str_has_suffix(path, ".c") || g_str_has_suffix(path, ".C");
}

words *host_compiler(void)
{
    g_autofree char *compiler = find_tool(HOST_COMPILER, "gcc");
    words *line = words_new();

    words_add(line, compiler, HOST_FLAGS NULL);
    return line;
}

void add_host_libraries(words *line)
{
    g_autofree char *lib = own_path("lib");

    words_add(line, "-L", lib, HOST_LIBRARIES NULL);
}

static void take_apart(request *asked)
{
    static const char *const with_value[] = {
        "-I",  "-D",  "-U", "-L",       "-l",       "-x",      "-u",       "-MF",
        "-MT", "-MQ", "-T", "-include", "-isystem", "-iquote", "-Xlinker", NULL};

    for (const char *const *word = asked->arguments; *word; word++) {
        if (g_str_has_prefix(*word, "-o")) {
            asked->output = (*word)[2] || !word[1] ? *word + 2 : *++word;
        } else if (g_strv_contains(with_value, *word) && word[1]) {
            words_add(asked->options, word[0], word[1], NULL);
            word++;
        } else {
            words_add(**word != '-' && is_source(*word) ? asked->sources : asked->options, *word,
                      NULL);
        }
    }
    if (asked->output && !*asked->output)
        fail_usage(&cc_command, "-o needs the name of the file to write");

    const char *const *all = asked->arguments;
    if (g_strv_contains(all, "-E") || g_strv_contains(all, "-M") || g_strv_contains(all, "-MM"))
        asked->goal = MAKE_TEXT;
    else if (g_strv_contains(all, "-S"))
        asked->goal = MAKE_ASSEMBLY;
    else if (g_strv_contains(all, "-c"))
        asked->goal = MAKE_OBJECT;
}

/* ---- Which dialect ---- */

static survey *start_survey(const request *asked)
{
    g_autofree char *library = own_path("lib/unchain/include");
    survey *found = survey_new(library);

    for (const char *const *word = asked->arguments; *word; word++)
        if (g_str_has_prefix(*word, "-I") && ((*word)[2] || word[1]))
            g_ptr_array_add(found->folders, g_strdup((*word)[2] ? *word + 2 : word[1]));
    return found;
}

/* A makefile compiles one file at a time, and many a file shows no sign of its own. Then the files
 * beside it decide, unless they are several programs. */
static sign sign_of_folder(const request *asked, sign own)
{
    g_autoptr(survey) found = start_survey(asked);
    g_autofree char *folder = g_path_get_dirname(asked->sources->pdata[0]);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

    for (const char *name; listing && found->mains < 2 && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (is_source(name))
            survey_file(found, path);
    }
    return found->mains > 1 || (found->sign == SIGN_MODERN && own == SIGN_DOS) ? own : found->sign;
}

static const char *choose_dialect(const request *asked, sign shown)
{
    static const char *const names[] = {"turbo", "watcom", "djgpp", "modern", NULL};
    const char *given = asked->to->dialect;

    if (given && !g_strv_contains(names, given))
        fail_usage(&cc_command,
                   "there is no dialect called %s; choose turbo, watcom, djgpp or modern", given);
    if (given && shown != SIGN_MODERN)
        return given;
    if (shown <= SIGN_DOS && asked->goal != MAKE_PROGRAM && asked->sources->len > 0)
        shown = sign_of_folder(asked, shown);
    return names[MAX(shown, SIGN_TURBO) - SIGN_TURBO];
}

/* ---- Source on our own API ---- */

static int compile_modern(const request *asked)
{
    g_autofree char *include = own_path("include");
    g_autoptr(words) line = asked->to->dos ? words_new() : host_compiler();

    /* Hardware warnings find their line from the stack. */
    if (!asked->to->dos)
        words_add(line, "-g", "-I", include, NULL);
    for (const char *const *word = asked->arguments; *word; word++) {
        if (g_str_has_suffix(*word, ".C") && *word != asked->output && **word != '-')
            words_add(line, "-x", "c", *word, "-x", "none", NULL); /* or it would be C++ */
        else
            words_add(line, *word, NULL);
    }
    if (asked->to->dos)
        return dos_cc((const char *const *)line->pdata);
    if (asked->goal == MAKE_PROGRAM)
        add_host_libraries(line);
    return words_run(line) ? EXIT_FAILED : EXIT_DONE;
}

int compile(const target *to, const char *const *arguments)
{
    g_autoptr(words) sources = words_new(), options = words_new();
    request asked = {to, arguments, sources, options, NULL, MAKE_PROGRAM};

    take_apart(&asked);
    g_autoptr(survey) found = start_survey(&asked);
    for (guint i = 0; i < sources->len; i++)
        survey_file(found, sources->pdata[i]);

    const char *dialect = choose_dialect(&asked, found->sign);
    if (sources->len > 0 ? g_str_equal(dialect, "modern") : asked.goal != MAKE_PROGRAM)
        return compile_modern(&asked);
    return compile_old(&asked, found, dialect);
}
