/* Makes expressions mean what they did.
 *
 * With int respelt as short, the compiler would still do the arithmetic in 32 bits. So each result
 * and each implicit conversion gets a cast to the type that it had: `y * 320 + x` becomes
 * `(short)((short)(y * 320) + x)`. Conversions between integers and pointers become calls. */
#include "shim/rewrite/source.h"

#include <inttypes.h>

typedef struct context {
    source *code;
    bool constant; /* where a call would not compile */
    bool measured; /* under sizeof, where the type counts even if the value is right */
} context;

static bool is_integer(enum CXTypeKind kind)
{
    return (kind > CXType_Bool && kind <= CXType_Int128) || kind == CXType_Enum;
}

static bool is_pointer(enum CXTypeKind kind)
{
    /* libclang gives a parameter that was written as an array the type of one. */
    return kind == CXType_Pointer || kind == CXType_ConstantArray || kind == CXType_IncompleteArray;
}

/* ---- Widths ---- */

static void cast(source *code, CXCursor expression, enum CXTypeKind kind)
{
    bool narrow = code->job->dialect == UC_TURBO;
    const char *opening = NULL;

    switch (kind) {
    case CXType_Int: opening = narrow ? "((short)(" : "((int)("; break;
    case CXType_UInt: opening = narrow ? "((unsigned short)(" : "((unsigned)("; break;
    case CXType_Long: opening = "((int)("; break;
    case CXType_ULong: opening = "((unsigned)("; break;
    default: return;
    }
    surround(code, span_of(expression), opening, "))");
}

static enum CXChildVisitResult keep_first(CXCursor child, CXCursor parent, CXClientData first)
{
    (void)parent;
    *(CXCursor *)first = child;
    return CXChildVisit_Break;
}

/* In `i /= u` the int is converted to unsigned, and there is nowhere to write that cast. The
 * divisor is marked instead, and arithmetic.c narrows the other operand of the division. */
static void mark_unsigned_division(source *code, CXCursor assignment)
{
    enum CXBinaryOperatorKind operation = clang_getCursorBinaryOperatorKind(assignment);
    CXCursor divisor = last_child(assignment);

    if ((operation == CXBinaryOperator_DivAssign || operation == CXBinaryOperator_RemAssign) &&
        kind_of(divisor) == CXType_UInt)
        surround(code, span_of(divisor), " " UNSIGNED_DIVISOR "(", ")");
}

static bool can_overflow(CXCursor operation)
{
    if (clang_getCursorKind(operation) == CXCursor_UnaryOperator) {
        enum CXUnaryOperatorKind unary = clang_getCursorUnaryOperatorKind(operation);

        return unary == CXUnaryOperator_Minus || unary == CXUnaryOperator_Not;
    }
    switch (clang_getCursorBinaryOperatorKind(operation)) {
    case CXBinaryOperator_Add:
    case CXBinaryOperator_Sub:
    case CXBinaryOperator_Mul:
    case CXBinaryOperator_Div:
    case CXBinaryOperator_Shl: return true;
    default: return false;
    }
}

static bool is_pointer_difference(CXCursor operation)
{
    return clang_getCursorBinaryOperatorKind(operation) == CXBinaryOperator_Sub &&
           is_pointer(kind_of(last_child(operation)));
}

static void keep_narrow(const context *at, CXCursor expression)
{
    enum CXTypeKind type = kind_of(expression);
    bool needed = false;

    switch (clang_getCursorKind(expression)) {
    case CXCursor_CompoundAssignOperator: mark_unsigned_division(at->code, expression); break;
    case CXCursor_CallExpr: needed = type == CXType_Int; break; /* it may be undeclared */
    case CXCursor_UnexposedExpr:                                /* an implicit conversion */
        needed =
            !clang_Cursor_isNull(last_child(expression)) && kind_of(last_child(expression)) != type;
        break;
    case CXCursor_UnaryOperator: needed = can_overflow(expression); break;
    case CXCursor_BinaryOperator: needed = can_overflow(expression) || at->measured; break;
    case CXCursor_IntegerLiteral:
    case CXCursor_CharacterLiteral:
    case CXCursor_ConditionalOperator: needed = at->measured; break;
    default: break;
    }
    if (needed)
        cast(at->code, expression, type);
}

/* ---- Addresses ---- */

static bool evaluate(CXCursor expression, uint32_t *value)
{
    CXEvalResult result = clang_Cursor_Evaluate(expression);
    bool known = result && clang_EvalResult_getKind(result) == CXEval_Int;

    if (known)
        *value = (uint32_t)clang_EvalResult_getAsLongLong(result);
    clang_EvalResult_dispose(result);
    return known;
}

static void make_pointer(source *code, CXCursor integer)
{
    bool segmented = code->job->dialect == UC_TURBO;
    uint32_t address;

    if (!evaluate(integer, &address)) {
        surround(code, span_of(integer), " uc_shim_pointer((", "))");
    } else if (segmented && address >> 16 == 0xA) {
        refuse(code, span_of(integer).start,
               "in the turbo dialect the address 0x%" PRIX32 " means 000A:%04" PRIX32
               ", which is not video memory; write MK_FP(0xA000, 0x%" PRIX32
               "), or pass --dialect watcom if this is 32-bit source",
               address, address & 0xFFFF, address & 0xFFFF);
    } else if (address != 0) {
        g_autofree char *opening = g_strdup_printf("((void *)(1 ? 0x%" PRIX64 "ULL : (",
                                                   uc_far_bits(address, segmented, code->job->dos));

        surround(code, span_of(integer), opening, ")))");
    }
}

static void convert_address(const context *at, CXCursor conversion)
{
    CXCursor operand = last_child(conversion);
    enum CXTypeKind to = kind_of(conversion), from = kind_of(operand);

    if (is_pointer(to) && is_integer(from))
        make_pointer(at->code, operand);
    else if (is_integer(to) && is_pointer(from) && !at->constant)
        surround(at->code, span_of(operand), " uc_shim_address((", "))");
}

/* ---- The walk ---- */

/* Bounds are left to the real target, which is the one that knows how large a pointer is. */
static bool is_array_bound(const source *code, CXCursor expression, CXCursor parent)
{
    span range = span_of(expression);

    return clang_getCursorKind(parent) != CXCursor_ArraySubscriptExpr &&
           token_is(code, token_at(code, range.start) - 1, "[") &&
           span_of(parent).start != range.start;
}

static bool needs_constant(CXCursor cursor, CXCursor parent)
{
    CXCursor label = clang_getNullCursor();

    if (clang_getCursorKind(parent) == CXCursor_CaseStmt)
        clang_visitChildren(parent, keep_first, &label);
    return clang_equalCursors(label, cursor) || clang_Cursor_hasVarDeclGlobalStorage(cursor) == 1 ||
           clang_getCursorKind(cursor) == CXCursor_EnumDecl;
}

/* libclang does not name it, nor va_arg and a few more, but those have text of their own. */
static bool is_implicit_conversion(CXCursor expression)
{
    return clang_getCursorKind(expression) == CXCursor_UnexposedExpr &&
           span_of(last_child(expression)).start == span_of(expression).start;
}

static void respell(const context *at, CXCursor expression)
{
    enum CXCursorKind kind = clang_getCursorKind(expression);

    if (kind == CXCursor_UnaryExpr) /* sizeof */
        cast(at->code, expression, CXType_UInt);
    else if (kind == CXCursor_BinaryOperator && is_pointer_difference(expression))
        cast(at->code, expression, CXType_Long);
    else if (at->code->job->dialect == UC_TURBO)
        keep_narrow(at, expression);

    if (kind == CXCursor_CStyleCastExpr || is_implicit_conversion(expression))
        convert_address(at, expression);
}

static enum CXChildVisitResult visit(CXCursor cursor, CXCursor parent, CXClientData data)
{
    context inner = *(const context *)data;
    enum CXCursorKind kind = clang_getCursorKind(cursor);

    if (clang_isExpression(kind)) {
        if (is_array_bound(inner.code, cursor, parent))
            return CXChildVisit_Continue;
        respell(&inner, cursor);
    }
    inner.constant |= needs_constant(cursor, parent);
    inner.measured |= kind == CXCursor_UnaryExpr;
    clang_visitChildren(cursor, visit, &inner);
    return CXChildVisit_Continue;
}

void respell_expressions(source *code)
{
    context top = {.code = code};

    clang_visitChildren(clang_getTranslationUnitCursor(code->unit), visit, &top);
}
