/* Respells declarations: a 16-bit int as short, a 32-bit long as int, and whatever was implicit. */
#include "shim/rewrite/source.h"

#include <string.h>

#define SPECIFIERS                                                                                 \
    "signed unsigned char short int long double const volatile static extern register auto "       \
    "typedef inline"

/* ---- Keywords and suffixes ---- */

static int count_in(const source *code, int first, int end, const char *choices)
{
    int count = 0;

    for (int i = first; i < end; i++)
        count += token_is(code, i, choices);
    return count;
}

static void replace_in(source *code, int first, int end, const char *word, const char *text)
{
    for (int i = first; i < end; i++)
        if (token_is(code, i, word))
            replace(code, token_span(code, i), text);
}

/* One run of specifiers, such as `unsigned const long`. */
static void respell_type(source *code, int first, int end)
{
    int longs = count_in(code, first, end, "long");
    bool says_int = count_in(code, first, end, "int");

    if (longs > 1 || count_in(code, first, end, "char short double"))
        return;
    if (longs == 1) {
        replace_in(code, first, end, "long", says_int ? "" : "int");
    } else if (code->job->dialect == UC_TURBO && says_int) {
        replace_in(code, first, end, "int", "short");
    } else if (code->job->dialect == UC_TURBO) {
        replace_in(code, first, end, "signed", "short");
        replace_in(code, first, end, "unsigned", "unsigned short");
    }
}

static void respell_number(source *code, int token)
{
    span range = token_span(code, token);

    if (!g_ascii_isdigit(code->text->str[range.start]))
        return;
    g_autofree char *number = token_text(code, token);
    const char *ell = strpbrk(number, "lL");
    bool hex = g_ascii_strncasecmp(number, "0x", 2) == 0;
    if (!ell || strpbrk(ell + 1, "lL") || strpbrk(number, hex ? ".pP" : ".eE"))
        return;
    range.start += (unsigned)(ell - number);
    replace(code, (span){range.start, range.start + 1}, "");
}

static void respell_tokens(source *code)
{
    for (int i = 0; i < token_count(code); i++) {
        int first = i;

        while (token_is(code, i, SPECIFIERS))
            i++;
        respell_type(code, first, i);
        respell_number(code, i);
    }
}

/* ---- Implicit int ---- */

static enum CXTypeKind innermost_kind(CXType type)
{
    for (;;) {
        switch (type.kind) {
        case CXType_Pointer: type = clang_getPointeeType(type); break;
        case CXType_ConstantArray:
        case CXType_IncompleteArray: type = clang_getArrayElementType(type); break;
        case CXType_FunctionProto:
        case CXType_FunctionNoProto: type = clang_getResultType(type); break;
        default: return type.kind;
        }
    }
}

/* `static count;`, `main()` and `register i` have nothing but qualifiers before the declarator.
 * In `static a, b;` that is true of the first alone, which is the one to mend. */
static void spell_out_int(source *code, CXCursor declaration)
{
    int token = name_token(code, declaration);
    bool parameter = clang_getCursorKind(declaration) == CXCursor_ParmDecl;

    if (innermost_kind(clang_getCursorType(declaration)) != CXType_Int)
        return;
    int first = token_at(code, span_of(declaration).start);
    while (token_is(code, token - 1, "* const volatile static extern register auto typedef") ||
           (token > first && token_is(code, token - 1, "(")))
        token--;
    if (token == 0 || token_is(code, token - 1, "; { }") ||
        (parameter && token_is(code, token - 1, ")")) ||
        (parameter && token_is(code, token, "register const") && token_is(code, token - 1, "( ,")))
        insert(code, token_span(code, token).start, "short ");
}

/* In `plot(x, y) int y; {`, nothing declares x. */
static void declare_parameters(source *code, CXCursor function, span body)
{
    int list_end = token_partner(code, name_token(code, function) + 1);

    for (int i = 0; i < clang_Cursor_getNumArguments(function); i++) {
        int name = name_token(code, clang_Cursor_getArgument(function, (unsigned)i));

        if (name < list_end && token_is(code, name - 1, "( ,") && token_is(code, name + 1, ", )") &&
            kind_of(clang_Cursor_getArgument(function, (unsigned)i)) == CXType_Int) {
            g_autofree char *spelling = token_text(code, name);
            g_autofree char *declaration = g_strdup_printf(" short %s; ", spelling);

            insert(code, body.start, declaration);
        }
    }
}

/* ---- Functions ---- */

/* `int f();` agrees with `int f(int)`, but `short f();` does not with `short f(short)`. So it
 * takes another name, as do the calls that rely on it, until symbols.c joins the two again. */
static bool is_loose(const source *code, CXCursor function)
{
    int name = name_token(code, function);

    return clang_getCursorKind(function) == CXCursor_FunctionDecl &&
           !clang_isCursorDefinition(function) && token_is(code, name + 1, "(") &&
           token_is(code, name + 2, ")") && !token_is(code, name + 3, "{");
}

static void loosen(source *code, CXCursor cursor)
{
    int token = name_token(code, cursor);
    g_autofree char *name = token_text(code, token);
    g_autofree char *renamed = g_strconcat(LOOSE_PREFIX, name, NULL);

    if (!g_str_has_prefix(name, LOOSE_PREFIX))
        replace(code, token_span(code, token), renamed);
}

static void loosen_reference(source *code, CXCursor reference)
{
    CXCursor function = clang_getCursorReferenced(reference);

    if (kind_of(function) == CXType_FunctionNoProto && is_loose(code, function))
        loosen(code, reference);
}

static enum CXChildVisitResult give_zero(CXCursor cursor, CXCursor parent, CXClientData code)
{
    (void)parent;
    if (clang_getCursorKind(cursor) == CXCursor_ReturnStmt &&
        clang_Cursor_isNull(last_child(cursor)))
        insert(code, span_of(cursor).end, " 0");
    return clang_isExpression(clang_getCursorKind(cursor)) ? CXChildVisit_Continue
                                                           : CXChildVisit_Recurse;
}

static void respell_definition(source *code, CXCursor function)
{
    span body = span_of(last_child(function));

    if (code->job->dialect == UC_TURBO)
        declare_parameters(code, function, body);

    /* An int function was the usual way to write a void one. Its result should still repeat. */
    if (clang_getCanonicalType(clang_getCursorResultType(function)).kind == CXType_Int) {
        clang_visitChildren(function, give_zero, code);
        insert(code, body.end - 1, " return 0; ");
    }
}

static enum CXChildVisitResult visit(CXCursor cursor, CXCursor parent, CXClientData data)
{
    source *code = data;
    enum CXCursorKind kind = clang_getCursorKind(cursor);

    (void)parent;
    if (kind == CXCursor_FunctionDecl && clang_isCursorDefinition(cursor))
        respell_definition(code, cursor);
    if (code->job->dialect != UC_TURBO)
        return CXChildVisit_Recurse;

    if (kind == CXCursor_FunctionDecl || kind == CXCursor_VarDecl || kind == CXCursor_ParmDecl ||
        kind == CXCursor_TypedefDecl)
        spell_out_int(code, cursor);
    if (kind == CXCursor_DeclRefExpr)
        loosen_reference(code, cursor);
    else if (kind == CXCursor_FunctionDecl && is_loose(code, cursor))
        loosen(code, cursor);
    return CXChildVisit_Recurse;
}

void respell_declarations(source *code)
{
    respell_tokens(code);
    clang_visitChildren(clang_getTranslationUnitCursor(code->unit), visit, code);
}
