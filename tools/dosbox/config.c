#include "config.h"

#include "capture/link.h"

#include <string.h>

void dosbox_check(const command *self, const dosbox_settings *settings)
{
    const char *const machines[] = {DOSBOX_SVGA, DOSBOX_VGA_ONLY, NULL};
    const int cycles = settings->cycles;

    if (settings->machine && !g_strv_contains(machines, settings->machine))
        fail_usage(self, "--machine is " DOSBOX_SVGA " or " DOSBOX_VGA_ONLY);
    if (cycles && (cycles < DOSBOX_MIN_CYCLES || cycles > DOSBOX_MAX_CYCLES))
        fail_usage(self, "--cycles is from %d to %d, not %d", DOSBOX_MIN_CYCLES, DOSBOX_MAX_CYCLES,
                   cycles);
}

char *dosbox_config(const dosbox_settings *settings, const char *autoexec)
{
    GString *text = g_string_new("[sdl]\noutput=surface\nautolock=false\nwaitonerror=false\n"
                                 "priority=normal,normal\nusescancodes=false\n");

    if (settings->mapper)
        g_string_append_printf(text, "mapperfile=%s\nsensitivity=%d\n", settings->mapper,
                               100 / DOSBOX_MOUSE_STEPS);
    g_string_append_printf(text, "\n[dosbox]\nmachine=%s\nmemsize=%d\ncaptures=.\n",
                           settings->machine ? settings->machine : DOSBOX_SVGA, LINK_RAM_MIB);
    g_string_append_printf(text, "\n[render]\naspect=false\nscaler=%s\n",
                           settings->unscaled ? "none" : "normal2x");
    /* The normal core at fixed cycles is the one that runs alike on every machine. */
    g_string_append_printf(text, "\n[cpu]\ncore=normal\ncputype=386\ncycles=fixed %d\n",
                           settings->cycles ? settings->cycles : DOSBOX_CYCLES);
    g_string_append_printf(text, "\n[mixer]\nnosound=%s\nrate=%d\n",
                           settings->unheard ? "true" : "false",
                           settings->rate ? settings->rate : 44100);
    g_string_append_printf(text, "\n[sblaster]\nsbtype=%s\noplmode=%s\n",
                           settings->no_card ? "none" : "sb16",
                           settings->no_card ? "none" : "opl3");
    g_string_append(text, "\n[midi]\nmpu401=none\nmididevice=none\n"
                          "\n[dos]\nkeyboardlayout=none\n");
    g_string_append_printf(text, "\n[joystick]\njoysticktype=%s\nbuttonwrap=false\n",
                           settings->stick    ? "4axis"
                           : settings->mapper ? "none"
                                              : "auto");
    g_string_append_printf(text, "\n[autoexec]\n@echo off\n%s", autoexec);
    return g_string_free(text, FALSE);
}

/* By the rules of Microsoft C: backslashes are themselves, but are doubled before a quote. */
static void append_quoted(GString *tail, const char *word)
{
    g_string_append_c(tail, '"');
    while (*word) {
        const size_t backslashes = strspn(word, "\\");
        const char after = word[backslashes];

        g_string_append_len(tail, word, (gssize)backslashes);
        if (after == '"' || !after)
            g_string_append_len(tail, word, (gssize)backslashes);
        word += backslashes;
        if (after == '"')
            g_string_append_c(tail, '\\');
        if (after)
            g_string_append_c(tail, *word++);
    }
    g_string_append_c(tail, '"');
}

GString *dos_command_tail(const char *const *arguments)
{
    g_autoptr(GString) tail = g_string_new("");

    for (; arguments && *arguments; arguments++) {
        g_string_append_c(tail, ' ');
        if (!**arguments || strpbrk(*arguments, " \t\""))
            append_quoted(tail, *arguments);
        else
            g_string_append(tail, *arguments);
    }
    if (tail->len > DOS_TAIL_LIMIT || strpbrk(tail->str, "\r\n"))
        return NULL;
    g_string_prepend_c(tail, (char)tail->len);
    g_string_append_c(tail, '\r');
    return g_steal_pointer(&tail);
}
