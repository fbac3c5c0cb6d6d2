#include "shim/rewrite/source.h"

#include <stdio.h>
#include <string.h>

#define UNIT_NAME "preprocessed.c"

typedef struct edit {
    span range;
    int order; /* among edits at one offset: closings, openings, then a replacement */
    char *text;
} edit;

static void clear_edit(void *data)
{
    g_free(((edit *)data)->text);
}

void source_open(source *code, const job *work, GString *text)
{
    *code = (source){
        .job = work,
        .text = text,
        .index = clang_createIndex(false, false),
        .tokens = g_array_new(FALSE, FALSE, sizeof(span)),
        .pragmas = g_array_new(FALSE, FALSE, sizeof(span)),
        .edits = g_array_new(FALSE, FALSE, sizeof(edit)),
    };
    g_array_set_clear_func(code->edits, clear_edit);
    source_parse(code);
}

void source_close(source *code)
{
    clang_disposeTranslationUnit(code->unit);
    clang_disposeIndex(code->index);
    g_array_unref(code->tokens);
    g_array_unref(code->pragmas);
    g_array_unref(code->edits);
}

static CXSourceLocation location_at(const source *code, unsigned offset)
{
    return clang_getLocationForOffset(code->unit, clang_getFile(code->unit, UNIT_NAME), offset);
}

static void list_tokens(source *code)
{
    const char *text = code->text->str;
    CXSourceRange whole =
        clang_getRange(location_at(code, 0), location_at(code, (unsigned)code->text->len));
    CXToken *tokens;
    unsigned count, directive_end = 0;

    g_array_set_size(code->tokens, 0);
    g_array_set_size(code->pragmas, 0);
    clang_tokenize(code->unit, whole, &tokens, &count);
    for (unsigned i = 0; i < count; i++) {
        CXSourceRange extent = clang_getTokenExtent(code->unit, tokens[i]);
        span token = {offset_of(clang_getRangeStart(extent)), offset_of(clang_getRangeEnd(extent))};

        if (token.start < directive_end)
            continue;
        if (text[token.start] != '#') {
            g_array_append_val(code->tokens, token);
            continue;
        }
        token.end = directive_end = token.start + (unsigned)strcspn(text + token.start, "\n");
        if (g_str_has_prefix(text + token.start, "#pragma"))
            g_array_append_val(code->pragmas, token);
    }
    clang_disposeTokens(code->unit, tokens, count);
}

void source_parse(source *code)
{
    struct CXUnsavedFile file = {UNIT_NAME, code->text->str, code->text->len};
    g_autoptr(words) line = words_new();

    /* The MSP430 is the target that has a 16-bit int and a 32-bit long. */
    words_add(line, code->job->dialect == UC_TURBO ? "--target=msp430" : "--target=i386", NULL);
    words_add(line, "-std=gnu11", "-undef", "-nostdinc", "-ffreestanding", "-fsigned-char",
              "-ferror-limit=0", "-fno-spell-checking", "-Wno-everything", NULL);
    words_add_all(line, (const char *const *)code->job->diagnostic->pdata);
    words_add(line, "-Wimplicit-function-declaration", "-Wno-error=implicit-function-declaration",
              "-Wvisibility", "-Wno-pointer-to-int-cast", "-Wno-int-to-pointer-cast",
              "-Wno-gnu-line-marker", "-Wno-fixed-enum-extension", NULL);

    clang_disposeTranslationUnit(code->unit);
    if (clang_parseTranslationUnit2(code->index, UNIT_NAME, (const char *const *)line->pdata,
                                    (int)line->len, &file, 1, 0, &code->unit))
        fail("libclang could not parse the source; check the -W options");
    list_tokens(code);
}

/* ---- Tokens ---- */

int token_count(const source *code)
{
    return (int)code->tokens->len;
}

span token_span(const source *code, int token)
{
    unsigned end = (unsigned)code->text->len;

    if (token < 0 || token >= token_count(code))
        return (span){end, end};
    return g_array_index(code->tokens, span, token);
}

int token_at(const source *code, unsigned offset)
{
    int low = 0, high = token_count(code);

    while (low < high) {
        int middle = low + (high - low) / 2;

        if (token_span(code, middle).start < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

char *token_text(const source *code, int token)
{
    span range = token_span(code, token);

    return g_strndup(code->text->str + range.start, range.end - range.start);
}

bool token_is(const source *code, int token, const char *choices)
{
    span range = token_span(code, token);

    while (*choices) {
        size_t length = strcspn(choices, " ");

        if (length == range.end - range.start &&
            memcmp(choices, code->text->str + range.start, length) == 0)
            return true;
        choices += length + (choices[length] == ' ');
    }
    return false;
}

int token_partner(const source *code, int opening)
{
    int token = opening;

    for (int depth = 0; token < token_count(code); token++) {
        depth += token_is(code, token, "( [ {") - token_is(code, token, ") ] }");
        if (depth <= 0)
            break;
    }
    return token;
}

/* ---- The tree ---- */

unsigned offset_of(CXSourceLocation location)
{
    unsigned offset;

    clang_getFileLocation(location, NULL, NULL, NULL, &offset);
    return offset;
}

span span_of(CXCursor cursor)
{
    CXSourceRange extent = clang_getCursorExtent(cursor);

    return (span){offset_of(clang_getRangeStart(extent)), offset_of(clang_getRangeEnd(extent))};
}

int name_token(const source *code, CXCursor cursor)
{
    return token_at(code, offset_of(clang_getCursorLocation(cursor)));
}

static enum CXChildVisitResult keep_child(CXCursor child, CXCursor parent, CXClientData last)
{
    (void)parent;
    *(CXCursor *)last = child;
    return CXChildVisit_Continue;
}

CXCursor last_child(CXCursor cursor)
{
    CXCursor last = clang_getNullCursor();

    clang_visitChildren(cursor, keep_child, &last);
    return last;
}

enum CXTypeKind kind_of(CXCursor cursor)
{
    return clang_getCanonicalType(clang_getCursorType(cursor)).kind;
}

/* ---- Edits ---- */

static void add_edit(source *code, span range, int order, const char *text)
{
    edit change = {range, order, g_strdup(text)};

    g_array_append_val(code->edits, change);
}

void insert(source *code, unsigned offset, const char *text)
{
    add_edit(code, (span){offset, offset}, (int)code->edits->len, text);
}

void surround(source *code, span range, const char *before, const char *after)
{
    insert(code, range.start, before);
    add_edit(code, (span){range.end, range.end}, -(int)code->edits->len, after);
}

void replace(source *code, span range, const char *text)
{
    add_edit(code, range, G_MAXINT, text);
}

static int compare_edits(const void *left, const void *right)
{
    const edit *a = left, *b = right;

    if (a->range.start != b->range.start)
        return a->range.start < b->range.start ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

void source_apply(source *code)
{
    g_autoptr(GString) old = g_string_new_len(code->text->str, (gssize)code->text->len);
    unsigned done = 0;

    g_array_sort(code->edits, compare_edits);
    g_string_truncate(code->text, 0);
    for (unsigned i = 0; i < code->edits->len; i++) {
        const edit *change = &g_array_index(code->edits, edit, i);

        if (change->range.start < done)
            continue; /* that text has been replaced already */
        g_string_append_len(code->text, old->str + done, change->range.start - done);
        g_string_append(code->text, change->text);
        done = change->range.end;
    }
    g_string_append_len(code->text, old->str + done, (gssize)(old->len - done));
    g_array_set_size(code->edits, 0);
}

/* ---- Messages ---- */

/* Shows the line as the user wrote it, not as it was preprocessed. */
static void quote_line(const char *path, unsigned number)
{
    g_autofree char *text = NULL;

    if (!g_file_get_contents(path, &text, NULL, NULL))
        return;
    const char *line = text;
    for (unsigned at = 1; line && at < number; at++)
        if ((line = strchr(line, '\n')))
            line++;
    if (line)
        fprintf(stderr, "%5u | %.*s\n", number, (int)MIN(strcspn(line, "\r\n\x1A"), 200), line);
}

void report(source *code, CXSourceLocation where, const char *severity, const char *message)
{
    CXString path;
    unsigned line;

    clang_getPresumedLocation(where, &path, &line, NULL);
    if (line > 0)
        fprintf(stderr, "%s:%u: ", clang_getCString(path), line);
    fprintf(stderr, "%s: %s\n", severity, message);
    quote_line(clang_getCString(path), line);
    clang_disposeString(path);
    code->failed |= g_str_equal(severity, "error");
}

void refuse(source *code, unsigned offset, const char *format, ...)
{
    va_list arguments;
    CXString path;
    unsigned line;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    clang_getPresumedLocation(location_at(code, offset), &path, &line, NULL);
    fprintf(stderr, "%s:%u: error: %s\n", clang_getCString(path), line, message);
    clang_disposeString(path);
    code->failed = true;
}

bool rewrite_source(const job *work, GString *text)
{
    source code;

    source_open(&code, work, text);
    repair(&code);
    if (!code.failed) {
        respell_expressions(&code);
        respell_declarations(&code);
        source_apply(&code);
    }
    source_close(&code);
    return !code.failed;
}
