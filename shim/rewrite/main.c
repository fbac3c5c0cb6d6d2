/* The program that `unchain cc` runs for each file of old source. It is a program of its own so
 * that nothing else needs LLVM.
 *
 *     rewrite host|dos turbo|watcom|djgpp SOURCE [OPTION...] -o OUTPUT
 *
 * Each option has a letter before it, for the step that takes it: p, the preprocessor; l, the
 * language; d, diagnostics; and g, the code generator. */
#include "shim/rewrite/rewrite.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    const char *macros[8];
} dialects[] = {
    [UC_TURBO] = {"turbo", {"-D__TURBOC__=0x0410", "-D__BORLANDC__=0x0410", "-D__LARGE__=1"}},
    [UC_WATCOM] = {"watcom",
                   {"-D__WATCOMC__=1100", "-D__386__=1", "-D__FLAT__=1", "-D__DOS__=1",
                    "-D_M_I386=1", "-DM_I386=1"}},
    [UC_DJGPP] = {"djgpp",
                  {"-D__DJGPP__=2", "-DDJGPP=2", "-D__DJGPP_MINOR__=5", "-D__GO32__=1",
                   "-D__GNUC__=4", "-D__i386__=1"}},
};

typedef struct options {
    words *preprocessor, *generator;
    bool preprocess_only, assembly;
} options;

/* Returns the output's name. */
static const char *sort_options(char **word, job *work, options *sorted)
{
    for (; *word && **word != '-'; word++) {
        const char *option = *word + 1;

        words_add(**word == 'p'   ? sorted->preprocessor
                  : **word == 'd' ? work->diagnostic
                                  : sorted->generator,
                  option, NULL);
        sorted->preprocess_only |=
            g_strv_contains((const char *const[]){"p-E", "p-M", "p-MM", NULL}, *word);
        sorted->assembly |= g_str_equal(*word, "g-S");
        work->address_sanitizer |= g_regex_match_simple("^g-fsanitize=.*address", *word, 0, 0);
    }
    return *word ? word[1] : NULL;
}

static words *clang_line(void)
{
    words *line = words_new();

    g_free(find_tool(UNCHAIN_CLANG, "clang-19"));
    words_add(line, UNCHAIN_CLANG, "-Wno-everything", "-Qunused-arguments", NULL);
    return line;
}

static bool preprocess(const job *work, const options *given, const char *from, const char *to)
{
    g_autofree char *headers = own_path("unchain/include");
    g_autofree char *prelude = own_path("unchain/include/unchain-prelude.h");
    g_autoptr(words) line = clang_line();

    /* Microsoft's extensions end a file at Ctrl-Z, and take backslashes in an #include. */
    words_add(line, "-E", "-std=gnu11", "-undef", "-nostdinc", "-fms-extensions", "-isystem",
              headers, "-include", prelude, NULL);
    words_add_all(line, dialects[work->dialect].macros);
    words_add_all(line, (const char *const *)given->preprocessor->pdata);
    words_add(line, "-x", "c", from, "-o", to, NULL);
    return words_run(line) == 0;
}

/* What both runs of the code generator need. */
static words *generator_line(const job *work, const options *given)
{
    words *line = clang_line();

    if (work->dos)
        words_add(line, "--target=i386-linux-gnu", "-march=i386", "-fno-pic",
                  "-fno-stack-protector", "-fno-asynchronous-unwind-tables", NULL);
    else
        words_add(line, "-fPIE", "-fno-omit-frame-pointer", "-fno-optimize-sibling-calls",
                  "-fasynchronous-unwind-tables", NULL);
    words_add(line, "-gdwarf-4", "-ffreestanding", "-ffp-contract=off", NULL);
    words_add_all(line, (const char *const *)given->generator->pdata);
    /* What was usual and worked on DOS is not a fault. */
    words_add(line, "-fno-sanitize=alignment,function,shift,float-cast-overflow,pointer-overflow",
              NULL);
    if (work->dialect == UC_TURBO)
        words_add(line, "-fno-sanitize=array-bounds", NULL); /* it cannot know that offsets wrap */
    return line;
}

static bool emit_bitcode(const job *work, const options *given, const char *from, const char *to)
{
    g_autoptr(words) line = generator_line(work, given);

    words_add(line, "-c", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-Xclang",
              "-no-enable-noundef-analysis", "-std=gnu11", "-fgnu89-inline", "-fwrapv", "-fcommon",
              "-fsigned-char", "-fno-strict-aliasing", "-fno-delete-null-pointer-checks",
              "-fno-finite-loops", "-ftrivial-auto-var-init=zero", "-fbracket-depth=4096", NULL);
    /* A static function may be called only by its loose name, and must be kept all the same. */
    words_add(line, "-femit-all-decls", "-fwritable-strings", NULL);
    if (work->dialect == UC_TURBO)
        words_add(line, "-fpack-struct=1", NULL);
    words_add(line, "-x", "cpp-output", from, "-o", to, NULL);
    return words_run(line) == 0;
}

static bool emit_object(const job *work, const options *given, const char *from, const char *to)
{
    g_autoptr(words) line = generator_line(work, given);

    words_add(line, given->assembly ? "-S" : "-c", from, "-o", to, NULL);
    return words_run(line) == 0;
}

static bool rewrite_file(const job *work, const char *path)
{
    g_autofree char *bytes = NULL;
    g_autoptr(GError) error = NULL;
    size_t size;

    if (!g_file_get_contents(path, &bytes, &size, &error))
        fail("%s", error->message);
    g_autoptr(GString) text = g_string_new_len(bytes, (gssize)size);
    if (!rewrite_source(work, text))
        return false;
    if (!g_file_set_contents(path, text->str, (gssize)text->len, &error))
        fail("%s", error->message);
    return true;
}

static bool translate(const job *work, const options *given, const char *from, const char *to)
{
    g_autofree char *text = g_build_filename(scratch_folder(), "source.i", NULL);
    g_autofree char *ir = g_build_filename(scratch_folder(), "source.bc", NULL);

    if (given->preprocess_only)
        return preprocess(work, given, from, to);
    if (!preprocess(work, given, from, text) || !rewrite_file(work, text) ||
        !emit_bitcode(work, given, text, ir))
        return false;
    rewrite_bitcode(work, ir);
    return emit_object(work, given, ir, to);
}

int main(int argc, char **argv)
{
    g_autoptr(words) diagnostic = words_new(), preprocessor = words_new(), generator = words_new();
    options given = {.preprocessor = preprocessor, .generator = generator};

    for (size_t i = 0; argc >= 5 && i < G_N_ELEMENTS(dialects); i++) {
        job work = {(uc_dialect)i, .dos = g_str_equal(argv[1], "dos"), .diagnostic = diagnostic};

        if (g_str_equal(argv[2], dialects[i].name)) {
            const char *output = sort_options(argv + 4, &work, &given);

            return output && translate(&work, &given, argv[3], output) ? EXIT_DONE : EXIT_FAILED;
        }
    }
    fputs("This program is a part of `unchain cc`; run that instead.\n", stderr);
    return EXIT_USAGE;
}
