#include "profile.h"

#include <stdio.h>
#include <string.h>

enum { HEAVIEST_ONE_IN = 20, MOST_ROWS = 25 };

typedef struct function {
    uint32_t address;
    const char *name;
    unsigned all, heavy; /* samples */
} function;

/* From one wait's end to the next. */
typedef struct frame {
    guint first, end, busy;
} frame;

/* These stand first, for what is not a function of the program's. */
enum { WAITING, OUTSIDE, GENERATED, FIRST_FUNCTION };

/* ---- Names ---- */

/* A label inside a routine in assembly is local, and has no size. */
static GArray *read_functions(const char *elf, char **text)
{
    const function others[] = {{.name = "(waiting for the beam)"},
                               {.name = "(DOS and the BIOS)"},
                               {.name = "(expanded sprites)"}};
    g_autofree char *nm = find_tool("nm", "binutils");
    const char *line[] = {
        nm, "--numeric-sort", "--print-size", "--defined-only", "--demangle", elf, NULL};
    g_autoptr(GRegex) pattern = g_regex_new("^([[:xdigit:]]{8}) (?:[[:xdigit:]]{8} [tTW]|T) (.*)$",
                                            G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    GArray *functions = g_array_new(FALSE, FALSE, sizeof(function));
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *listing = NULL;

    if (!g_spawn_sync(NULL, (char **)line, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &listing,
                      NULL, NULL, NULL))
        fail("%s cannot be run; install binutils again", nm);
    *text = g_strdelimit(g_strdup(listing), "\n", '\0');
    g_array_append_vals(functions, others, G_N_ELEMENTS(others));
    for (g_regex_match(pattern, listing, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int address, name;

        g_match_info_fetch_pos(match, 1, &address, NULL);
        g_match_info_fetch_pos(match, 2, &name, NULL);

        const function each = {(uint32_t)g_ascii_strtoull(*text + address, NULL, 16), *text + name,
                               0, 0};
        g_array_append_val(functions, each);
    }
    return functions;
}

static uint32_t address_of(const GArray *functions, const char *name)
{
    for (guint i = FIRST_FUNCTION; i < functions->len; i++)
        if (g_str_equal(g_array_index(functions, function, i).name, name))
            return g_array_index(functions, function, i).address;
    fail("the program has no names to profile it by; leave out the option that strips them");
}

static bool is_waiting(const char *name)
{
    static const char *const others[] = {"end_wait", "uc_retrace_seize", NULL};

    return g_str_has_prefix(name, "uc_wait_") || g_str_has_prefix(name, "uc_probe_") ||
           g_strv_contains(others, name);
}

/* `functions` has their addresses as it ran. Real mode's are offsets, and so lie below them all. */
static function *function_at(GArray *functions, uint32_t code_end, uint32_t address)
{
    function *all = (function *)functions->data;
    guint low = FIRST_FUNCTION, high = functions->len;

    if (address < all[low].address || address >= code_end)
        return &all[address < code_end ? OUTSIDE : GENERATED];
    while (high - low > 1) {
        const guint middle = (low + high) / 2;

        *(all[middle].address <= address ? &low : &high) = middle;
    }
    return &all[is_waiting(all[low].name) ? WAITING : low];
}

/* ---- Counting ---- */

static int busiest_frame_first(const void *a, const void *b)
{
    return (int)((const frame *)b)->busy - (int)((const frame *)a)->busy;
}

static int busiest_function_first(const void *a, const void *b)
{
    return (int)((const function *)b)->all - (int)((const function *)a)->all;
}

/* What comes before the first wait is loading, and is left out unless it is all. */
static GArray *cut_into_frames(const GArray *samples, function *const *owners,
                               const function *waiting)
{
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(frame));

    for (frame each = {0}; each.first < samples->len; each = (frame){each.end, each.end, 0}) {
        const uint16_t waits = g_array_index(samples, sample, each.first).waits;

        for (; each.end < samples->len && g_array_index(samples, sample, each.end).waits == waits;
             each.end++)
            each.busy += owners[each.end] != waiting;
        if (each.first > 0 || each.end == samples->len)
            g_array_append_val(frames, each);
    }
    g_array_sort(frames, busiest_frame_first);
    return frames;
}

static void print_table(GArray *functions, guint frames, guint heavy_frames, function total)
{
    fprintf(stderr,
            "unchain: shares of the processor, from %u samples a millisecond apart\n"
            "  %9u frame%s %6u heaviest\n",
            total.all, frames, frames == 1 ? " " : "s", heavy_frames);
    g_array_sort(functions, busiest_function_first);
    for (guint i = 0; i < functions->len; i++) {
        const function *each = &g_array_index(functions, function, i);

        if (each->all && (i < MOST_ROWS || each->heavy * 100 >= total.heavy))
            fprintf(stderr, "  %15.1f%% %14.1f%%  %s\n", 100.0 * each->all / total.all,
                    100.0 * each->heavy / total.heavy, each->name);
    }
}

void report_profile(const GArray *samples, const char *elf, uint32_t anchor)
{
    if (!samples->len || !anchor)
        fail("this DOSBox gave no samples; --profile needs version 0.74");

    g_autofree char *text = NULL;
    g_autoptr(GArray) functions = read_functions(elf, &text);
    const uint32_t base = anchor - address_of(functions, "uc_probe_begin");
    const uint32_t code_end = base + address_of(functions, "uc_code_end");
    g_autofree function **owners = g_new(function *, samples->len);

    for (guint i = FIRST_FUNCTION; i < functions->len; i++)
        g_array_index(functions, function, i).address += base;
    for (guint i = 0; i < samples->len; i++)
        owners[i] = function_at(functions, code_end, g_array_index(samples, sample, i).address);

    g_autoptr(GArray) frames =
        cut_into_frames(samples, owners, &g_array_index(functions, function, WAITING));
    const guint heavy_frames = (frames->len + HEAVIEST_ONE_IN - 1) / HEAVIEST_ONE_IN;
    function total = {0};
    for (guint i = 0; i < frames->len; i++) {
        const frame *each = &g_array_index(frames, frame, i);

        for (guint at = each->first; at < each->end; at++) {
            owners[at]->all++, total.all++;
            owners[at]->heavy += i < heavy_frames, total.heavy += i < heavy_frames;
        }
    }
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not follow g_auto
    print_table(functions, frames->len, heavy_frames, total);
}
