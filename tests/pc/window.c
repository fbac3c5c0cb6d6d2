/* The window, on SDL's dummy display, with events put in its queue. */
#include "pc/host/monitor.h"
#include "pc/host/parts.h"
#include "tests/support/card.h"

#include <SDL.h>

static uint8_t scanned[8];
static size_t scanned_count;

static void open_window(void)
{
    g_setenv("SDL_VIDEODRIVER", "dummy", TRUE);
    uc_host_power_on((uc_options){.headless = false});
    uc_bios_mode(0x13);
    uc_wait_retrace();
}

static void push_key(SDL_Scancode key, Uint32 type)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = type, .windowID = 1, .keysym.scancode = key}});
}

static void assert_fit(int width, int height, SDL_Rect expected)
{
    SDL_Rect place = uc_monitor_fit(width, height);

    assert_memory_equal(&place, &expected, sizeof place);
}

static void the_picture_is_4_by_3_and_centred(void **state)
{
    (void)state;
    assert_fit(1920, 1080, (SDL_Rect){240, 0, 1440, 1080});
    assert_fit(800, 1000, (SDL_Rect){0, 200, 800, 600});
}

static void a_tap_within_a_frame_is_held_for_one(void **state)
{
    (void)state;
    open_window();
    push_key(SDL_SCANCODE_SPACE, SDL_KEYDOWN);
    push_key(SDL_SCANCODE_SPACE, SDL_KEYUP);
    uc_wait_retrace();
    assert_true(uc_key_held(UC_KEY_SPACE));
    uc_wait_retrace();
    assert_false(uc_key_held(UC_KEY_SPACE));
}

static void keep_byte(void)
{
    scanned[scanned_count++ % sizeof scanned] = uc_in(0x60);
    uc_out(0x20, 0x20);
}

static void losing_focus_releases_held_keys(void **state)
{
    (void)state;
    open_window();
    uc_bare_set_vector(9, keep_byte);
    push_key(SDL_SCANCODE_LALT, SDL_KEYDOWN);
    uc_wait_retrace();
    assert_true(uc_key_held(UC_KEY_LEFT_ALT));
    SDL_PushEvent(&(SDL_Event){
        .window = {.type = SDL_WINDOWEVENT, .windowID = 1, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    uc_wait_retrace();
    uc_wait_retrace();
    assert_false(uc_key_held(UC_KEY_LEFT_ALT));
    assert_int_equal(scanned_count, 2);
    assert_memory_equal(scanned, "\x38\xB8", 2);
}

static void the_windows_corner_is_the_pictures(void **state)
{
    int width, height;

    (void)state;
    open_window();
    SDL_GetWindowSize(SDL_GetWindowFromID(1), &width, &height);
    SDL_PushEvent(&(SDL_Event){
        .motion = {.type = SDL_MOUSEMOTION, .windowID = 1, .x = width - 1, .y = height - 1}});
    uc_wait_retrace();
    assert_int_equal(uc_mouse_read().x, 319);
    assert_int_equal(uc_mouse_read().y, 199);
}

static void push_motion(int right)
{
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .windowID = 1, .xrel = right}});
    uc_wait_retrace();
}

static void reading_motion_captures_the_mouse_until_ctrl_f10(void **state)
{
    (void)state;
    open_window();
    uc_mouse_motion();
    uc_wait_retrace();
    push_motion(700);
    assert_int_equal(uc_mouse_motion().x, 700);
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN,
                             .windowID = 1,
                             .keysym = {.scancode = SDL_SCANCODE_F10, .mod = KMOD_LCTRL}}});
    push_motion(700);
    assert_int_equal(uc_mouse_motion().x, 0);
    assert_int_equal(uc_key_next(), UC_KEY_NONE);
    assert_contains(SDL_GetWindowTitle(SDL_GetWindowFromID(1)), "click to capture");
}

static void a_game_controller_is_the_joystick(void **state)
{
    (void)state;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    open_window();
    assert_int_equal(uc_in(0x201), 0xFF);

    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    uc_wait_retrace();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -23170);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 3000);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, 1);
    uc_wait_retrace();

    const uc_joystick stick = uc_joystick_read();
    assert_true(stick.x == -UC_JOYSTICK_MAX && stick.y == 0 && stick.buttons == 2);
    assert_int_equal(uc_in(0x201) >> 4, 0xD);
}

static void f12_saves_a_screenshot_and_overwrites_none(void **state)
{
    (void)state;
    open_window();
    write_text("unchain-001.png", "mine");
    push_key(SDL_SCANCODE_F12, SDL_KEYDOWN);
    uc_wait_retrace();
    assert_string_equal(read_file("unchain-001.png", NULL), "mine");
    assert_memory_equal(read_file("unchain-002.png", NULL), "\x89PNG", 4);
    assert_int_equal(uc_key_next(), UC_KEY_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_is_4_by_3_and_centred),
        cmocka_unit_test(a_tap_within_a_frame_is_held_for_one),
        cmocka_unit_test(losing_focus_releases_held_keys),
        cmocka_unit_test(the_windows_corner_is_the_pictures),
        cmocka_unit_test(reading_motion_captures_the_mouse_until_ctrl_f10),
        cmocka_unit_test(a_game_controller_is_the_joystick),
        scratch_test(f12_saves_a_screenshot_and_overwrites_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
