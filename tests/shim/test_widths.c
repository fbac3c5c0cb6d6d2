/* Random integer expressions in the turbo dialect, against C's rules for a 16-bit int as this file
 * works them out. */
#include "tests/shim/old.h"

#include <inttypes.h>
#include <string.h>

enum { EXPRESSIONS = 1500, DEPTH = 3 };

/* From INT on, the later of two types is also the one that both are converted to. */
typedef enum type { CHAR, UCHAR, INT, UINT, LONG, ULONG, TYPES } type;

static const struct {
    const char *name, *suffix;
    int bits;
} types[TYPES] = {{"char", "", 8},       {"unsigned char", "", 8}, {"int", "", 16},
                  {"unsigned", "U", 16}, {"long", "L", 32},        {"unsigned long", "UL", 32}};

typedef struct value {
    type type;
    int64_t number;
} value;

typedef struct generator {
    uint64_t seed;
    GString *text;
    value variables[2 * TYPES];
} generator;

static value convert(uint64_t bits, type to)
{
    int unused = 64 - types[to].bits;

    return (value){to, to % 2 ? (int64_t)(bits << unused >> unused)
                              : (int64_t)(bits << unused) >> unused};
}

static value as(value from, type to)
{
    return convert((uint64_t)from.number, to);
}

static value operate(char operation, value left, value right)
{
    type common = MAX(MAX(left.type, right.type), INT);
    int64_t a = as(left, common).number, b = as(right, common).number;

    switch (operation) {
    case '+': return convert((uint64_t)(a + b), common);
    case '-': return convert((uint64_t)(a - b), common);
    case '*': return convert((uint64_t)a * (uint64_t)b, common);
    case '/': return convert((uint64_t)(a / b), common);
    case '%': return convert((uint64_t)(a % b), common);
    case '&': return convert((uint64_t)(a & b), common);
    case '|': return convert((uint64_t)(a | b), common);
    case '^': return convert((uint64_t)(a ^ b), common);
    case '<': return (value){INT, a < b};
    default: return (value){INT, a > b};
    }
}

static int pick(generator *g, int count)
{
    return random_between(&g->seed, 0, count - 1);
}

/* Often near a limit, where widths matter. */
static value random_value(generator *g, type of)
{
    uint64_t near_limit =
        (UINT64_C(1) << (7 + 8 * pick(g, 4) + pick(g, 2))) + (uint64_t)pick(g, 5) - 2;

    return convert(pick(g, 2) ? near_limit : random_next(&g->seed) >> pick(g, 32), of);
}

static value literal(generator *g)
{
    type wanted = (type)(INT + pick(g, 4));
    value v = random_value(g, wanted);
    bool hex = pick(g, 2);

    v.number = v.number < 0 ? ~v.number : v.number;
    if (pick(g, 2)) {
        g_string_append_printf(g->text, "%" PRId64 "%s", v.number, types[wanted].suffix);
        return v;
    }
    g_string_append_printf(g->text, hex ? "0x%" PRIX64 : "%" PRId64, v.number);
    for (v.type = INT; as(v, v.type).number != v.number || (v.type == UINT && !hex);)
        v.type++;
    return v;
}

static value expression(generator *g, int depth);

/* `t` is a variable of the left's type, for a compound assignment. */
static value binary(generator *g, int depth, bool assigning)
{
    char operation = "+-*/%&|^<>"[pick(g, assigning ? 8 : 10)];
    value left = {(type)pick(g, TYPES), 0};

    if (assigning) {
        g_string_append_printf(g->text, "({ %s t = ", types[left.type].name);
        left = as(expression(g, depth), left.type);
        g_string_append(g->text, "; t");
    } else {
        left = expression(g, depth);
    }
    size_t place = g->text->len + 1;
    g_string_append_printf(g->text, " %c%s ", operation, assigning ? "=" : "");
    value right = expression(g, depth);
    if (strchr("/%", operation) && (right.number == 0 || right.number == -1))
        operation = g->text->str[place] = '+';
    g_string_append(g->text, assigning ? "; })" : "");

    value result = operate(operation, left, right);
    return assigning ? as(result, left.type) : result;
}

static value shift(generator *g, int depth)
{
    value v = expression(g, depth);
    int count = pick(g, 16), left = pick(g, 2);

    g_string_append_printf(g->text, " %s %d", left ? "<<" : ">>", count);
    return convert(left ? (uint64_t)v.number << count : (uint64_t)(v.number >> count),
                   MAX(v.type, INT));
}

static value unary(generator *g, int depth)
{
    int which = pick(g, TYPES + 3);

    if (which < TYPES) {
        g_string_append_printf(g->text, "(%s)", types[which].name);
        return as(expression(g, depth), (type)which);
    }
    char operation = "-~!"[which - TYPES];
    g_string_append_c(g->text, operation);
    value v = expression(g, depth);
    if (operation == '!')
        return (value){INT, !v.number};
    return convert((uint64_t)(operation == '-' ? -v.number : ~v.number), MAX(v.type, INT));
}

static value choice(generator *g, int depth)
{
    value condition = expression(g, depth);
    g_string_append(g->text, " ? ");
    value yes = expression(g, depth);
    g_string_append(g->text, " : ");
    value no = expression(g, depth);

    return as(condition.number ? yes : no, MAX(MAX(yes.type, no.type), INT));
}

static value expression(generator *g, int depth)
{
    int form = depth == 0 ? pick(g, 2) : pick(g, 10), variable = pick(g, 2 * TYPES);
    value v = g->variables[variable];

    g_string_append_c(g->text, '(');
    switch (form) {
    case 0: g_string_append_printf(g->text, "v%d", variable); break;
    case 1: v = literal(g); break;
    case 2: v = shift(g, depth - 1); break;
    case 3: v = unary(g, depth - 1); break;
    case 4: v = choice(g, depth - 1); break;
    default: v = binary(g, depth - 1, form == 5); break;
    }
    g_string_append_c(g->text, ')');
    return v;
}

static void expressions_have_their_16_bit_results(void **state)
{
    g_autoptr(GString) text = g_string_new(NULL);
    generator g = {.seed = test_seed(), .text = text};

    (void)state;
    for (int i = 0; i < 2 * TYPES; i++) {
        g.variables[i] = random_value(&g, (type)(i / 2));
        g_string_append_printf(text, "%s v%d = 0x%" PRIX32 "UL;\n", types[i / 2].name, i,
                               (uint32_t)g.variables[i].number);
    }
    g_string_append(text, "int right;\n"
                          "#define IS(e, n) if ((double)e == n) right++; else puts(#e);\n"
                          "main() {\n");
    for (int i = 0; i < EXPRESSIONS; i++) {
        g_string_append(text, "IS(");
        value v = expression(&g, DEPTH);
        g_string_append_printf(text, ", %" PRId64 ".0)\n", v.number);
    }
    g_string_append(text, "printf(\"%d\", right); }\n");

    write_text("SUMS.C", text->str);
    assert_succeeded(cc("SUMS.C", "-o", "sums"));
    assert_prints(play("sums"), "1500");
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(expressions_have_their_16_bit_results)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
