#include "input.h"

#include "config.h"

#include <stdio.h>
#include <stdlib.h>

/* Symbols of SDL's that are no uc_key. Ctrl and F6 record sound without our bindings too. */
enum { SDL1_F6 = 287, CAPTURE_KEY = 300, OPL_KEY, SDL1_LEFT_CTRL = 306 };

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
    {UC_KEY_PAUSE, "pause"},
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
    g_string_append_printf(
        text, "hand_capmouse \"key %d\"\nhand_recwave \"key %d\"\nhand_caprawopl \"key %d\"\n",
        CAPTURE_KEY, SDL1_F6, OPL_KEY);
    for (int axis = 0; axis < 2; axis++)
        for (int way = 0; way < 2; way++)
            g_string_append_printf(text, "jaxis_0_%d%c \"stick_0 axis %d %d\"\n", axis, "-+"[way],
                                   axis, way);
    for (int button = 0; button < 4; button++)
        g_string_append_printf(text, "jbutton_0_%d \"stick_0 button %d\"\n", button, button);
    return g_string_free(text, FALSE);
}

static void add(capture_link *link, sdl1_event event, int times)
{
    g_assert(link->event_count < LINK_MAX_EVENTS);
    link->events[link->event_count].event = event;
    link->events[link->event_count].times = times;
    link->event_count += times > 0;
}

static sdl1_event key_event(int symbol, bool down)
{
    return (sdl1_event){
        .key = {.type = down ? SDL1_KEY_DOWN : SDL1_KEY_UP, .pressed = down, .is.symbol = symbol}};
}

static void tap(capture_link *link, int symbol)
{
    add(link, key_event(symbol, true), 1);
    add(link, key_event(symbol, false), 1);
}

void input_record_sound(capture_link *link)
{
    add(link, key_event(SDL1_LEFT_CTRL, true), 1);
    tap(link, SDL1_F6);
    add(link, key_event(SDL1_LEFT_CTRL, false), 1);
}

void input_record_opl(capture_link *link)
{
    tap(link, OPL_KEY);
}

/* Pause has no release of its own: a keyboard sends both halves as it goes down. */
void input_key(capture_link *link, uc_key key, bool down)
{
    add(link, key_event((int)key, down), key != UC_KEY_PAUSE || down);
    add(link, key_event((int)key, false), key == UC_KEY_PAUSE && down);
}

/* DOSBox scales a place in the window to the range that the program gave the driver, and rounds
 * down. Aiming a quarter of the way into the pixel hits it whether that range counts pixels or,
 * as mode 13h's does by default, half pixels. */
static uint16_t aim(int pixel, int pixels, int window_pixels)
{
    const int steps = (window_pixels - 1) * DOSBOX_MOUSE_STEPS;

    return (uint16_t)((MIN(pixel, pixels - 1) * 4 + 1) * steps / (4 * MAX(pixels - 1, 1)));
}

static int16_t in_steps(int mickeys)
{
    return (int16_t)CLAMP(mickeys * DOSBOX_MOUSE_STEPS, INT16_MIN, INT16_MAX);
}

void input_point(capture_link *link, uc_mouse to, uc_mouse mickeys, int width, int height)
{
    add(link,
        (sdl1_event){.motion = {.type = SDL1_MOTION,
                                .x = aim(to.x, width, link->width),
                                .y = aim(to.y, height, link->height),
                                .right = in_steps(mickeys.x),
                                .down = in_steps(mickeys.y)}},
        1);
}

/* DOSBox takes motion as relative only while it has captured the mouse. It speeds up any but a
 * single mickey, so they go one at a time. */
void input_push(capture_link *link, uc_mouse mickeys)
{
    const int16_t right = in_steps(mickeys.x < 0 ? -1 : 1), down = in_steps(mickeys.y < 0 ? -1 : 1);

    tap(link, CAPTURE_KEY);
    add(link, (sdl1_event){.motion = {.type = SDL1_MOTION, .right = right}}, abs(mickeys.x));
    add(link, (sdl1_event){.motion = {.type = SDL1_MOTION, .down = down}}, abs(mickeys.y));
    tap(link, CAPTURE_KEY);
}

static void add_button(capture_link *link, uint8_t number, bool was_down, bool down)
{
    add(link,
        (sdl1_event){.button = {.type = down ? SDL1_BUTTON_DOWN : SDL1_BUTTON_UP,
                                .number = number,
                                .pressed = down}},
        down != was_down);
}

void input_buttons(capture_link *link, int were_down, int are_down)
{
    static bool warned;

    add_button(link, SDL1_LEFT, were_down & UC_MOUSE_LEFT, are_down & UC_MOUSE_LEFT);
    add_button(link, SDL1_RIGHT, were_down & UC_MOUSE_RIGHT, are_down & UC_MOUSE_RIGHT);
    if (are_down & UC_MOUSE_MIDDLE && !warned) {
        fputs("unchain: DOSBox keeps the middle mouse button for itself, so it is left out\n",
              stderr);
        warned = true;
    }
}

void input_stick(capture_link *link, uc_joystick stick)
{
    link->stick_axes[0] = (int16_t)(stick.x * INT16_MAX / UC_JOYSTICK_MAX);
    link->stick_axes[1] = (int16_t)(stick.y * INT16_MAX / UC_JOYSTICK_MAX);
    link->stick_buttons = (uint8_t)stick.buttons;
}
