/* Mends what the old compilers took and clang does not, and reports whatever errors remain. */
#include "shim/rewrite/source.h"

#include <string.h>

/* One repair can uncover the need for another, but never a long chain of them. */
enum { MOST_ROUNDS = 4, MOST_MESSAGES = 20 };

#define HIDDEN_PREFIX "uc_hidden_"
#define IMPLICIT_CALL "-Wimplicit-function-declaration"

/* ---- What the tokens show ---- */

static void refuse_assembly(source *code)
{
    static const char message[] =
        "inline assembly cannot be compiled; the table under "
        "\"Inline assembly\" in docs/shim.md gives C for the usual idioms";

    for (int i = 0; i < token_count(code) && !code->failed; i++)
        if (token_is(code, i, "asm _asm __asm __asm__ __emit__"))
            refuse(code, token_span(code, i).start, message);

    for (unsigned i = 0; i < code->pragmas->len && !code->failed; i++) {
        span range = g_array_index(code->pragmas, span, i);
        g_autofree char *line = g_strndup(code->text->str + range.start, range.end - range.start);

        if (g_str_has_prefix(line, "#pragma aux") && strchr(line, '='))
            refuse(code, range.start, message);
    }
}

static int expression_end(const source *code, int token)
{
    while (token < token_count(code) && !token_is(code, token, "; , ) ] }"))
        token = token_partner(code, token) + 1;
    return token;
}

/* Microsoft's `FP_SEG(p) = value` becomes `uc_shim_set_segment(&(p), value)`. */
static void call_setter(source *code, int macro)
{
    int equals = token_partner(code, macro + 1) + 1;

    if (!token_is(code, equals, "="))
        return;
    replace(code, token_span(code, macro),
            token_is(code, macro, "uc_shim_segment") ? "uc_shim_set_segment(&"
                                                     : "uc_shim_set_offset(&");
    replace(code, token_span(code, equals), ",");
    insert(code, token_span(code, expression_end(code, equals)).start, ")");
}

/* An enum is an int, where clang would make it unsigned if it could; and 0x8000 is a value for it.
 */
static void fix_enum_type(source *code, int keyword)
{
    int brace = keyword + (token_is(code, keyword + 1, "{") ? 1 : 2);

    if (!token_is(code, brace, "{"))
        return;
    insert(code, token_span(code, brace).start, " : int ");
    for (int i = brace, end = token_partner(code, brace); i < end; i++) {
        if (token_is(code, i, "=")) {
            span value = {token_span(code, i).end, token_span(code, expression_end(code, i)).start};

            surround(code, value, " (int)(", ")");
        }
    }
}

/* Before long long, a decimal number too large for a long was an unsigned long. */
static void fix_large_decimal(source *code, int token)
{
    span range = token_span(code, token);
    const char *digits = code->text->str + range.start;
    char *suffix;

    if (*digits < '1' || *digits > '9')
        return;
    uint64_t value = g_ascii_strtoull(digits, &suffix, 10);
    ptrdiff_t rest = code->text->str + range.end - suffix;
    if (value > INT32_MAX && value <= UINT32_MAX &&
        (rest == 0 || (rest == 1 && g_ascii_toupper(*suffix) == 'L')))
        insert(code, range.end, "U");
}

static void repair_tokens(source *code)
{
    for (int i = 0; i < token_count(code); i++) {
        if (token_is(code, i, "uc_shim_segment uc_shim_offset"))
            call_setter(code, i);
        else if (token_is(code, i, "...") && token_is(code, i - 1, "("))
            replace(code, token_span(code, i), ""); /* as in `void interrupt (*old)(...)` */
        else if (code->job->dialect == UC_TURBO && token_is(code, i, "enum"))
            fix_enum_type(code, i);
        else if (code->job->dialect != UC_DJGPP)
            fix_large_decimal(code, i);
    }
}

/* ---- What the diagnostics show ---- */

static bool take_contains(CXString text, const char *part)
{
    bool found = strstr(clang_getCString(text), part);

    clang_disposeString(text);
    return found;
}

static bool is_warning(CXDiagnostic problem, const char *option)
{
    return take_contains(clang_getDiagnosticOption(problem, NULL), option);
}

static bool says(CXDiagnostic problem, const char *part)
{
    return take_contains(clang_getDiagnosticSpelling(problem), part);
}

static void add_prefix(source *code, int token, const char *prefix)
{
    g_autofree char *name = token_text(code, token);
    g_autofree char *renamed = g_strconcat(prefix, name, NULL);

    if (!g_str_has_prefix(name, prefix))
        replace(code, token_span(code, token), renamed);
}

static void loosen_range(source *code, const char *name, int first, int end)
{
    for (int i = first; i < end; i++)
        if (token_is(code, i, name) && token_is(code, i + 1, "(") && !token_is(code, i - 1, ". ->"))
            add_prefix(code, i, LOOSE_PREFIX);
}

/* A call to an undeclared function takes another name, so that its guessed type cannot clash with
 * the real one. clang reports only the first in each block, so this renames up to the block's end.
 * The prelude gives such names of the library their true types. */
static void loosen_calls(source *code, int first)
{
    g_autofree char *name = token_text(code, first);

    if (g_str_has_prefix(name, LOOSE_PREFIX))
        return;
    int end = first;
    while (end < token_count(code) && !token_is(code, end, "}"))
        end = token_partner(code, end) + 1;
    loosen_range(code, name, first, end);
}

/* Our headers declare what any of the compilers did, so a program may have its own `delay` or
 * `random` where its own compiler had none. Ours gives way. */
static bool hide_library_name(source *code, CXDiagnostic clash, int token)
{
    CXDiagnosticSet notes = clang_getChildDiagnostics(clash);
    g_autofree char *name = token_text(code, token);

    for (unsigned i = 0; i < clang_getNumDiagnosticsInSet(notes); i++) {
        CXDiagnostic note = clang_getDiagnosticInSet(notes, i);
        CXSourceLocation where = clang_getDiagnosticLocation(note);
        int earlier = token_at(code, offset_of(where));

        if (clang_Location_isInSystemHeader(where) && token_is(code, earlier, name) &&
            says(note, "previous")) {
            add_prefix(code, earlier, HIDDEN_PREFIX);
            return true;
        }
    }
    return false;
}

/* Borland gave file scope to a struct that a prototype was the first to mention. */
static void declare_tag(source *code, int name)
{
    g_autofree char *keyword = token_text(code, name - 1), *tag = token_text(code, name);
    g_autofree char *declaration = g_strdup_printf("%s %s; ", keyword, tag);

    if (token_is(code, name - 1, "struct union"))
        insert(code, token_span(code, 0).start, declaration);
}

/* `int f();` could come before `static int f()`. Until then it goes by the loose name. */
static void loosen_before(source *code, int definition)
{
    g_autofree char *name = token_text(code, definition);

    loosen_range(code, name, 0, definition);
}

static void surround_brackets(source *code, int opening, const char *before)
{
    span inside = {token_span(code, opening).end,
                   token_span(code, token_partner(code, opening)).start};

    if (token_is(code, opening, "["))
        surround(code, inside, before, ")");
}

/* The stand-in target has no room for a huge array, and takes [320 * 200] for a negative size.
 * Such a bound is hidden from it, and left for the real target to work out. */
static void hide_bound(source *code, int first)
{
    surround_brackets(code, first - 1, "__builtin_choose_expr(sizeof(void *) == 2, 1, ");
}

static void repair_diagnosed(source *code)
{
    for (unsigned i = 0; i < clang_getNumDiagnostics(code->unit); i++) {
        CXDiagnostic problem = clang_getDiagnostic(code->unit, i);
        int token = token_at(code, offset_of(clang_getDiagnosticLocation(problem)));

        if (is_warning(problem, IMPLICIT_CALL))
            loosen_calls(code, token);
        else if (is_warning(problem, "-Wvisibility"))
            declare_tag(code, token);
        else if (says(problem, "follows non-static") && !hide_library_name(code, problem, token))
            loosen_before(code, token);
        else if (says(problem, "array is too large") || says(problem, "a negative size"))
            hide_bound(code, token);
        else if (says(problem, "subscript is not an integer")) /* Borland took a double */
            surround_brackets(code, token, "(long)(");
        else if (clang_getDiagnosticSeverity(problem) >= CXDiagnostic_Error)
            hide_library_name(code, problem, token);
        clang_disposeDiagnostic(problem);
    }
}

/* ---- What remains ---- */

static void report_diagnostic(source *code, CXDiagnostic problem)
{
    static const char *const severities[] = {"note", "note", "warning", "error", "error"};
    CXString spelling = clang_getDiagnosticSpelling(problem);
    g_autoptr(GString) message = g_string_new(clang_getCString(spelling));
    CXDiagnosticSet notes = clang_getChildDiagnostics(problem);

    g_string_replace(message, LOOSE_PREFIX, "", 0);
    report(code, clang_getDiagnosticLocation(problem),
           severities[clang_getDiagnosticSeverity(problem)], message->str);
    clang_disposeString(spelling);
    for (unsigned i = 0; i < clang_getNumDiagnosticsInSet(notes); i++)
        report_diagnostic(code, clang_getDiagnosticInSet(notes, i));
}

static void report_diagnostics(source *code)
{
    int errors = 0;

    for (unsigned i = 0; i < clang_getNumDiagnostics(code->unit) && errors < MOST_MESSAGES; i++) {
        CXDiagnostic problem = clang_getDiagnostic(code->unit, i);

        errors += clang_getDiagnosticSeverity(problem) >= CXDiagnostic_Error;
        if (!is_warning(problem, IMPLICIT_CALL))
            report_diagnostic(code, problem);
        clang_disposeDiagnostic(problem);
    }
}

static bool commit(source *code)
{
    if (code->edits->len == 0)
        return false;
    source_apply(code);
    source_parse(code);
    return true;
}

void repair(source *code)
{
    refuse_assembly(code);
    if (code->failed)
        return;
    repair_tokens(code);
    commit(code);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        repair_diagnosed(code);
        if (!commit(code))
            break;
    }
    report_diagnostics(code);
}
