/* The window's part in a frame: hold the virtual clock to the wall, show, and take events. */
#include "image/image.h"
#include "pc/host/audio/audio.h"
#include "pc/host/monitor.h"
#include "pc/host/parts.h"

#include <SDL.h>
#include <errno.h>
#include <string.h>

enum {
    HOLD_MS = 10,          /* between asking whether the game is still held */
    SKIP_AFTER_MS = 20,    /* this late, a picture is not shown, so that the game keeps its speed */
    GIVE_UP_AFTER_MS = 100 /* this late, as after a breakpoint, there is no catching up */
};

static uc_monitor monitor;
static int64_t wall_at_zero; /* microseconds on the wall when the virtual clock read zero */

/* Input reaches the program once a frame, so a shorter tap has its release put off by one. */
static struct taps {
    bool pressed[256], release_later[256];
} taps;
static bool held[256]; /* in the window, as against by a keys file */

static int64_t wall_less_virtual(void)
{
    return (int64_t)SDL_GetTicks64() * 1000 - (int64_t)(uc_host.now / UC_MICROSECOND);
}

static void restart_pace(void)
{
    wall_at_zero = wall_less_virtual();
}

/* Sleeps until this frame is due. Returns whether there is time to show it. */
static bool keep_pace(void)
{
    static bool skipped;
    const int64_t late = (wall_less_virtual() - wall_at_zero) / 1000;

    if (late < 0)
        SDL_Delay((Uint32)-late);
    else if (late > GIVE_UP_AFTER_MS)
        restart_pace();
    skipped = !skipped && late > SKIP_AFTER_MS && late <= GIVE_UP_AFTER_MS;
    return !skipped;
}

static void save_screenshot(const uc_picture *picture)
{
    const char *path = uc_capture_new_name("png");

    if (uc_png_save_rgba(path, picture->rgba, picture->width, picture->height))
        fprintf(stderr, "unchain: saved %s\n", path);
    else
        fprintf(stderr, "unchain: %s: cannot write it (%s)\n", path, strerror(errno));
}

static void toggle_full_screen(void)
{
    bool full = SDL_GetWindowFlags(monitor.window) & SDL_WINDOW_FULLSCREEN;

    SDL_SetWindowFullscreen(monitor.window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static void set_key(uc_key key, bool down)
{
    held[key] = down;
    taps.release_later[key] = !down && taps.pressed[key];
    taps.pressed[key] |= down;
    if (key != UC_KEY_NONE && !taps.release_later[key])
        uc_input_deliver((uc_input){.kind = down ? UC_INPUT_DOWN : UC_INPUT_UP, .key = key});
}

static void take_key(const SDL_KeyboardEvent *event, const uc_picture *picture)
{
    uc_key key = uc_key_from_sdl((int)event->keysym.scancode);
    bool down = event->type == SDL_KEYDOWN;

    if (event->repeat)
        return;
    if (down && key == UC_KEY_F12) {
        save_screenshot(picture);
    } else if (down && key == UC_KEY_ENTER && event->keysym.mod & KMOD_ALT) {
        toggle_full_screen();
    } else {
        if (down && taps.release_later[key]) /* a second tap in one frame is a second press */
            uc_input_deliver((uc_input){.kind = UC_INPUT_UP, .key = key});
        set_key(key, down);
    }
}

void uc_window_hint(const char *hint)
{
    char title[256];

    snprintf(title, sizeof title, "%.160s - %s", uc_window_title, hint);
    SDL_SetWindowTitle(monitor.window, title);
}

SDL_Window *uc_window_of_game(void)
{
    return monitor.window;
}

SDL_Point uc_window_pixel_at(SDL_Point in_window)
{
    const uc_picture *picture = &uc_host.card.picture;
    int width, height;

    SDL_GetWindowSize(monitor.window, &width, &height);
    SDL_Rect place = uc_monitor_fit(width, height);
    return (SDL_Point){
        SDL_clamp((in_window.x - place.x) * picture->width / place.w, 0, picture->width - 1),
        SDL_clamp((in_window.y - place.y) * picture->height / place.h, 0, picture->height - 1)};
}

/* The releases will go to some other window. */
static void lose_focus(void)
{
    for (int key = 0; key < 256; key++)
        if (held[key])
            set_key((uc_key)key, false);
}

static void take_event(const SDL_Event *event, const uc_picture *picture)
{
    if (uc_host.attachment && uc_host.attachment->take_event(event))
        return;
    if (uc_pointer_take(event))
        return;
    uc_controller_take(event);
    switch (event->type) {
    case SDL_QUIT: uc_host_stop(); break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            lose_focus();
        else if (event->window.event == SDL_WINDOWEVENT_CLOSE) /* with a second window open */
            uc_host_stop();
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: take_key(&event->key, picture); break;
    }
}

/* Pause and slow motion. The virtual clock stands still, so the game cannot tell. */
static void hold(const uc_picture *picture)
{
    SDL_Event event;

    while (uc_host.attachment && uc_host.attachment->hold()) {
        uc_pointer_free();
        for (int ms = HOLD_MS; SDL_WaitEventTimeout(&event, ms); ms = 0) {
            take_event(&event, picture);
            if (event.type == SDL_WINDOWEVENT)
                uc_monitor_show(&monitor, picture);
        }
        restart_pace();
    }
}

static void take_events(const uc_picture *picture)
{
    struct taps last_frame = taps;
    SDL_Event event;

    taps = (struct taps){0};
    for (int key = 0; key < 256; key++)
        if (last_frame.release_later[key])
            set_key((uc_key)key, false);
    while (SDL_PollEvent(&event))
        take_event(&event, picture);
    hold(picture);
    uc_pointer_deliver();
    uc_controller_deliver();
}

void uc_window_frame(const uc_picture *picture)
{
    if (!monitor.window) {
        uc_monitor_open(&monitor);
        restart_pace();
    }

    const bool in_time = keep_pace();
    wall_at_zero += uc_player_frame();
    if (in_time)
        uc_monitor_show(&monitor, picture);
    take_events(picture);
}

void uc_window_show(const uc_picture *picture)
{
    if (!monitor.window)
        uc_monitor_open(&monitor);
    SDL_PumpEvents();
    uc_monitor_show(&monitor, picture);
}
