#include "input.h"

#include "config.h"

#include <stdio.h>

/* DOSBox's names for runs of consecutive keys. */
static const struct {
    uc_key first;
    const char *names;
} runs[] = {
    {UC_KEY_ESCAPE, "esc 1 2 3 4 5 6 7 8 9 0 minus equals bspace"},
    {UC_KEY_TAB, "tab q w e r t y u i o p lbracket rbracket enter"},
    {UC_KEY_LEFT_CTRL, "lctrl a s d f g h j k l semicolon quote grave"},
    {UC_KEY_LEFT_SHIFT, "lshift backslash z x c v b n m comma period slash rshift"},
    {UC_KEY_PAD_MULTIPLY, "kp_multiply lalt space capslock"},
    {UC_KEY_F1, "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 numlock scrolllock"},
    {UC_KEY_PAD_7, "kp_7 kp_8 kp_9 kp_minus kp_4 kp_5 kp_6 kp_plus kp_1 kp_2 kp_3 kp_0 kp_period"},
    {UC_KEY_F11, "f11 f12"},
    {UC_KEY_PAD_ENTER, "kp_enter rctrl"},
    {UC_KEY_PAD_DIVIDE, "kp_divide"},
    {UC_KEY_RIGHT_ALT, "ralt"},
    {UC_KEY_HOME, "home up pageup"},
    {UC_KEY_LEFT, "left"},
    {UC_KEY_RIGHT, "right"},
    {UC_KEY_END, "end down pagedown insert delete"},
};

char *input_bindings(void)
{
    GString *text = g_string_new("");

    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_auto(GStrv) names = g_strsplit(runs[i].names, " ", -1);

        for (int n = 0; names[n]; n++)
            g_string_append_printf(text, "key_%s \"key %d\"\n", names[n], (int)runs[i].first + n);
    }
    return g_string_free(text, FALSE);
}

static void add(capture_link *link, sdl1_event event)
{
    g_assert(link->event_count < LINK_MAX_EVENTS);
    link->events[link->event_count++] = event;
}

void input_key(capture_link *link, uc_key key, bool down)
{
    add(link, (sdl1_event){.key = {.type = down ? SDL1_KEY_DOWN : SDL1_KEY_UP,
                                   .pressed = down,
                                   .is.symbol = (int32_t)key}});
}

/* DOSBox scales a place in the window to the range that the program gave the driver, and rounds
 * down. Aiming a quarter of the way into the pixel hits it whether that range counts pixels or,
 * as mode 13h's does by default, half pixels. */
static uint16_t aim(int pixel, int pixels, int window_pixels)
{
    const int steps = (window_pixels - 1) * DOSBOX_MOUSE_STEPS;

    return (uint16_t)((MIN(pixel, pixels - 1) * 4 + 1) * steps / (4 * MAX(pixels - 1, 1)));
}

static int16_t travel(int from, int to)
{
    return (int16_t)CLAMP(((int64_t)to - from) * DOSBOX_MOUSE_STEPS, INT16_MIN, INT16_MAX);
}

static void add_button(capture_link *link, uint8_t number, bool was_down, bool down)
{
    if (down != was_down)
        add(link, (sdl1_event){.button = {.type = down ? SDL1_BUTTON_DOWN : SDL1_BUTTON_UP,
                                          .number = number,
                                          .pressed = down}});
}

void input_mouse(capture_link *link, uc_mouse from, uc_mouse to, int width, int height)
{
    static bool warned;

    add(link, (sdl1_event){.motion = {.type = SDL1_MOTION,
                                      .x = aim(to.x, width, link->width),
                                      .y = aim(to.y, height, link->height),
                                      .right = travel(from.x, to.x),
                                      .down = travel(from.y, to.y)}});
    add_button(link, SDL1_LEFT, from.buttons & UC_MOUSE_LEFT, to.buttons & UC_MOUSE_LEFT);
    add_button(link, SDL1_RIGHT, from.buttons & UC_MOUSE_RIGHT, to.buttons & UC_MOUSE_RIGHT);
    if (to.buttons & UC_MOUSE_MIDDLE && !warned) {
        fputs("unchain: DOSBox keeps the middle mouse button for itself, so it is left out\n",
              stderr);
        warned = true;
    }
}
