#include "inspect/warnings/warning.h"
#include "pc/host/host.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_PLACES = 100,
    MOST_CALLS = 256, /* for each kind */
    /* A mistake in an inner loop comes 64,000 times a frame, too often to take the stack. So look
     * at the first few in each frame, and then at intervals that are prime, to fall on each place
     * in the end. */
    LOOK_AT_FIRST = 64,
    LOOK_EVERY = 251
};

static const struct {
    const char *name, *remedy;
} kinds[UC_WARNING_KINDS] = {
    [UC_UNCLEARED_MEMORY] = {"uncleared-memory", "set the map mask to 0Fh and clear all 64 KiB"},
    [UC_WIDE_LATCH_COPY] = {"wide-latch-copy",
                            "read one byte and write one byte, with no memcpy or words"},
    [UC_ZERO_MAP_MASK] = {"zero-map-mask", "it takes a bit for each plane: 1 << (x & 3)"},
    [UC_PAST_WINDOW] = {"past-window",
                        "clip it; and in Mode X an offset is y * 80 + x / 4, not y * 320 + x"},
    [UC_TORN_START] = {"torn-start",
                       "wait for active display, write both bytes, then wait for the retrace"},
    [UC_VISIBLE_PAGE] = {"visible-page", "draw on the hidden page, and after setting the start "
                                         "address wait for the retrace"},
    [UC_LOCKED_CRTC] = {"locked-crtc", "clear bit 7 of CRTC register 11h first"},
    [UC_DAC_RANGE] = {"dac-range", "shift 8-bit colours right by 2"},
    [UC_REFRESH_RATE] = {"refresh-rate",
                         "check the clock in Misc Output, and the totals in CRTC 00h, 06h and 07h"},
    [UC_VECTOR_HOOKED] = {"vector-hooked", "put the old vector back on every way out"},
    [UC_TIMER_CHANGED] = {"timer-changed",
                          "on every way out, write 36h to port 43h, then 0 twice to port 40h"},
    [UC_NO_END_OF_INTERRUPT] = {"no-end-of-interrupt",
                                "on every way out, write 20h to port 20h, or call the old handler"},
    [UC_KEY_UNREAD] = {"key-unread", "read port 60h on every way through, or call the old handler"},
    [UC_DMA_CROSSES_PAGE] = {"dma-crosses-page",
                             "allocate twice the size, and use a half that lies in one page"},
    [UC_IRQ_UNACKNOWLEDGED] = {"irq-unacknowledged", "read port 22Eh in it, or 22Fh for 16 bits"},
    [UC_OPL_TOO_FAST] = {"opl-too-fast",
                         "read port 388h 6 times after an index, and 35 after a value"},
};

static struct history {
    uint32_t frame, in_frame, in_all;
    uintptr_t calls[MOST_CALLS]; /* the return addresses of those already blamed */
    int call_count;
    bool placeless; /* the program has no lines to tell places apart by */
} histories[UC_WARNING_KINDS];

static uc_warned warned[MOST_PLACES];
static int warned_count, grave_count;

int uc_warned_grave_count(void)
{
    return grave_count;
}

int uc_warned_count(void)
{
    return warned_count;
}

const uc_warned *uc_warned_at(int number)
{
    return &warned[number];
}

static bool worth_a_look(struct history *history)
{
    if (history->frame != uc_host.frame)
        history->in_frame = 0;
    history->frame = uc_host.frame;
    return ++history->in_frame <= LOOK_AT_FIRST || ++history->in_all % LOOK_EVERY == 0;
}

static bool blamed_already(const struct history *history, const uc_stack *stack)
{
    for (int call = 0; call < history->call_count; call++)
        for (int depth = 0; depth < UC_STACK_DEPTH; depth++)
            if (stack->returns[depth] == history->calls[call])
                return true;
    return false;
}

static void blame(struct history *history, const uc_place *place)
{
    history->placeless = !*place->line;
    history->calls[history->call_count++] = place->resume;
}

/* Inlining and unrolling make many calls of one line. */
static bool add_place(const char *name, const uc_place *place)
{
    for (int i = 0; i < warned_count; i++)
        if (warned[i].name == name && strcmp(warned[i].place.line, place->line) == 0)
            return false;
    warned[warned_count++] = (uc_warned){name, *place};
    return true;
}

/* It has the shape of a compiler's warning, so that editors can jump to it. */
static void print(uc_warning warning, const uc_place *place, const char *what)
{
    fflush(stdout);
    fprintf(stderr, "%s: warning: %s; %s [%s]\n", *place->line ? place->line : "unchain", what,
            kinds[warning].remedy, kinds[warning].name);
    if (*place->caller)
        fprintf(stderr, "%s: note: called from here\n", place->caller);
}

void uc_warn(uc_warning warning, const uc_stack *cause, const char *format, ...)
{
    struct history *history = &histories[warning];

    if (warned_count == MOST_PLACES || history->call_count == MOST_CALLS || history->placeless ||
        !worth_a_look(history))
        return;

    uc_stack stack = cause ? *cause : uc_stack_here();
    if (blamed_already(history, &stack))
        return;

    uc_place place = uc_place_of(&stack);
    blame(history, &place);
    if (!add_place(kinds[warning].name, &place))
        return;

    grave_count += warning < UC_DMA_CROSSES_PAGE;

    char what[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    print(warning, &place, what);
}
