/* The keys and the second window, on SDL's dummy display. The tests share one machine, in order. */
#include "inspect/inspect.h"
#include "pc/host/parts.h"
#include "tests/support/support.h"

#include <SDL.h>

enum { GAME_WINDOW = 1, INSPECTOR_WINDOW = 2 };

static SDL_Event key_event(SDL_Scancode key)
{
    return (SDL_Event){
        .key = {.type = SDL_KEYDOWN, .windowID = GAME_WINDOW, .keysym.scancode = key}};
}

static void press(SDL_Scancode key)
{
    SDL_Event event = key_event(key);

    SDL_PushEvent(&event);
    uc_wait_retrace();
    uc_wait_retrace();
}

static void until_asked_it_observes_nothing_and_f7_is_the_games(void **state)
{
    (void)state;
    uc_bios_mode(0x13);
    uc_wait_retrace();
    press(SDL_SCANCODE_F7);
    assert_int_equal(uc_key_next(), UC_KEY_F7);
    assert_null(uc_host.observers);
}

static void f11_opens_it_and_its_mouse_is_its_own(void **state)
{
    (void)state;
    press(SDL_SCANCODE_F11);
    assert_non_null(SDL_GetWindowFromID(INSPECTOR_WINDOW));
    assert_int_equal(uc_key_next(), UC_KEY_NONE);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                          .windowID = INSPECTOR_WINDOW,
                                          .button = SDL_BUTTON_LEFT}});
    uc_wait_retrace();
    assert_int_equal(uc_mouse_read().buttons, 0);
}

/* Stands for a user who presses the next key each time that the game has been held for a while. */
static const SDL_Scancode *keys_left;
static uint32_t held_at[8];
static size_t held_count;
static const uc_attachment *inspector;

static bool hold_and_press(void)
{
    static int asked;
    bool held = inspector->hold();

    asked = held ? asked + 1 : 0;
    if (asked == 3) {
        SDL_Event event = key_event(*keys_left++);

        held_at[held_count++] = uc_host.frame;
        SDL_PushEvent(&event);
    }
    return held;
}

static void pause_holds_and_a_step_is_one_frame(void **state)
{
    static const SDL_Scancode keys[] = {SDL_SCANCODE_F8, SDL_SCANCODE_F8, SDL_SCANCODE_F7};
    uc_attachment user = *(inspector = uc_host.attachment);
    uint32_t before = uc_host.frame;

    (void)state;
    keys_left = keys;
    user.hold = hold_and_press;
    uc_host.attachment = &user;
    press(SDL_SCANCODE_F7);
    for (int frame = 0; frame < 5; frame++)
        uc_wait_retrace();
    uc_host.attachment = inspector;
    assert_int_equal(held_count, 3);
    for (uint32_t i = 0; i < 3; i++)
        assert_int_equal(held_at[i], before + 1 + i);
}

/* A busy machine can only make it longer. Five frames are 71 ms at full speed. */
static void slow_motion_is_eight_times_slower(void **state)
{
    (void)state;
    press(SDL_SCANCODE_F9);

    Uint64 began = SDL_GetTicks64();
    for (int frame = 0; frame < 5; frame++)
        uc_wait_retrace();
    assert_true(SDL_GetTicks64() - began >= 7 * 71);
}

static void closing_it_leaves_the_game_running(void **state)
{
    (void)state;
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                          .windowID = INSPECTOR_WINDOW,
                                          .event = SDL_WINDOWEVENT_CLOSE}});
    uc_wait_retrace();
    assert_null(SDL_GetWindowFromID(INSPECTOR_WINDOW));
    assert_false(uc_inspector_hold());
}

static void f10_starts_and_stops_a_recording(void **state)
{
    (void)state;
    write_text("unchain-001.gif", "mine");
    press(SDL_SCANCODE_F10);
    press(SDL_SCANCODE_F10);
    assert_string_equal(read_file("unchain-001.gif", NULL), "mine");
    assert_memory_equal(read_file("unchain-002.gif", NULL), "GIF89a", 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(until_asked_it_observes_nothing_and_f7_is_the_games),
        cmocka_unit_test(f11_opens_it_and_its_mouse_is_its_own),
        cmocka_unit_test(pause_holds_and_a_step_is_one_frame),
        cmocka_unit_test(slow_motion_is_eight_times_slower),
        cmocka_unit_test(closing_it_leaves_the_game_running),
        scratch_test(f10_starts_and_stops_a_recording),
    };

    g_setenv("SDL_VIDEODRIVER", "dummy", TRUE);
    g_unsetenv("UNCHAIN_HEADLESS");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
