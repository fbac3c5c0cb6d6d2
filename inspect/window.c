/* The inspector's window, and the keys that pause, step, slow and record the game. */
#include "inspect/gif.h"
#include "inspect/inspect.h"
#include "inspect/raster.h"
#include "inspect/snapshot.h"
#include "pc/host/parts.h"
#include "pc/host/resume.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { SLOWDOWN = 8, REDRAW_MS = 50 };

static bool
    wanted; /* the window follows at the next frame, once the game's is there to go beside */
static SDL_Window *window;
static SDL_Renderer *renderer;
static SDL_Texture *texture;
static SDL_Rect game_was; /* before it made room */

static uc_view view;
static bool out_of_date;
static uint32_t last_step; /* the frame that stepping runs to */

/* ---- The window ---- */

/* The game goes to the left of the desktop, in the room that the inspector leaves it. */
static SDL_Rect make_room(SDL_Window *game)
{
    enum { GAP = 8, TITLE_BAR = 32, LEAST_GAME_WIDTH = 320 };
    SDL_Rect desktop = {0, 0, 1920, 1080};

    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(game), &desktop);
    int width = SDL_min(UC_VIEW_WIDTH, desktop.w - LEAST_GAME_WIDTH - GAP);
    width = SDL_min(width, (desktop.h - TITLE_BAR) * UC_VIEW_WIDTH / UC_VIEW_HEIGHT);

    SDL_SetWindowFullscreen(game, 0);
    SDL_GetWindowPosition(game, &game_was.x, &game_was.y);
    SDL_GetWindowSize(game, &game_was.w, &game_was.h);
    int game_width = SDL_min(game_was.w, desktop.w - width - GAP);
    SDL_SetWindowSize(game, game_width, game_width * 3 / 4);
    SDL_SetWindowPosition(game, desktop.x, desktop.y + TITLE_BAR);
    return (SDL_Rect){desktop.x + game_width + GAP, desktop.y + TITLE_BAR, width,
                      width * UC_VIEW_HEIGHT / UC_VIEW_WIDTH};
}

static void create_window(void)
{
    SDL_Rect place = make_room(uc_window_of_game());

    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    window = SDL_CreateWindow("Unchain inspector", place.x, place.y, place.w, place.h,
                              SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    renderer = window ? SDL_CreateRenderer(window, -1, 0) : NULL;
    texture = renderer
                  ? SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                                      UC_VIEW_WIDTH, UC_VIEW_HEIGHT)
                  : NULL;
    if (!texture)
        uc_host_fail("cannot open the inspector (%s); use --inspect-shot", SDL_GetError());
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    SDL_RenderSetLogicalSize(renderer, UC_VIEW_WIDTH, UC_VIEW_HEIGHT); /* the mouse's too */
    SDL_RaiseWindow(uc_window_of_game());
}

void uc_inspector_show(const uc_vga *card)
{
    if (!window)
        create_window();
    view.card = card;
    view.frame = uc_host.frame;
    view.lit[UC_CONTROL_RECORD] = uc_gif_path();
    uc_view_draw(&view);
    SDL_UpdateTexture(texture, NULL, uc_view_rgba, sizeof uc_view_rgba[0]);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, NULL, NULL);
    SDL_RenderPresent(renderer);
    out_of_date = false;
}

static void close_window(void)
{
    if (window) {
        SDL_DestroyRenderer(renderer);
        SDL_DestroyWindow(window);
        SDL_SetWindowSize(uc_window_of_game(), game_was.w, game_was.h);
        SDL_SetWindowPosition(uc_window_of_game(), game_was.x, game_was.y);
    }
    window = NULL;
    uc_resumed.inspector = wanted = false;
    view = (uc_view){0};
}

/* ---- Recording, and the end ---- */

static bool recording_by_key;

static void stop_recording(void)
{
    char path[FILENAME_MAX];

    snprintf(path, sizeof path, "%s", uc_gif_path());
    fprintf(stderr, uc_gif_finish() ? "unchain: saved %s\n" : "unchain: no graphics for %s\n",
            path);
    recording_by_key = false;
}

static void finish(void)
{
    close_window();
    if (recording_by_key)
        stop_recording();
}

static void finish_at_exit(void)
{
    static uc_observer observer = {.exit = finish};

    uc_host_observe(&observer);
}

static void toggle_recording(void)
{
    if (uc_gif_path()) {
        stop_recording();
        return;
    }

    const char *path = uc_capture_new_name("gif");
    recording_by_key = uc_gif_start(path);
    if (recording_by_key)
        fprintf(stderr, "unchain: recording %s; F10 stops\n", path);
    else
        fprintf(stderr, "unchain: %s: cannot write it (%s)\n", path, strerror(errno));
    finish_at_exit();
    uc_inspect_catch_interrupt();
}

void uc_inspector_open(void)
{
    uc_resumed.inspector = wanted = true;
    finish_at_exit();
    uc_inspect_observe();
}

/* ---- Controls ---- */

static void operate(uc_control control)
{
    switch (control) {
    case UC_CONTROL_PAUSE:
    case UC_CONTROL_SLOW: view.lit[control] = !view.lit[control]; break;
    case UC_CONTROL_STEP:
        if (view.lit[UC_CONTROL_PAUSE])
            last_step = SDL_max(last_step, uc_host.frame) + 1;
        view.lit[UC_CONTROL_PAUSE] = true;
        break;
    case UC_CONTROL_RECORD: toggle_recording(); break;
    case UC_CONTROLS: break;
    }
}

/* F7 to F9 are the game's own until the inspector is open. Releases always pass, so none sticks. */
static bool take_key(const SDL_KeyboardEvent *event)
{
    SDL_Scancode key = event->keysym.scancode;

    if (key < (wanted ? SDL_SCANCODE_F7 : SDL_SCANCODE_F10) || key > SDL_SCANCODE_F11 ||
        (key == SDL_SCANCODE_F10 && event->keysym.mod & KMOD_CTRL)) /* which is for the mouse */
        return false;
    if (event->repeat && key != SDL_SCANCODE_F8)
        return true;
    if (key != SDL_SCANCODE_F11)
        operate((uc_control)(key - SDL_SCANCODE_F7));
    else if (wanted)
        close_window();
    else
        uc_inspector_open();
    return true;
}

static bool ours(Uint32 window_id)
{
    return window && window_id == SDL_GetWindowID(window);
}

static bool take_motion(const SDL_MouseMotionEvent *event)
{
    view.points_at_game = !ours(event->windowID);
    view.pointer = (SDL_Point){event->x, event->y};
    if (view.points_at_game)
        view.pointer = uc_window_pixel_at(view.pointer);
    return !view.points_at_game;
}

/* A window that has just closed may have events still in the queue, and they are not the game's. */
static bool take_window_event(const SDL_WindowEvent *event)
{
    if (ours(event->windowID) && event->event == SDL_WINDOWEVENT_CLOSE)
        close_window();
    return event->event == SDL_WINDOWEVENT_CLOSE &&
           SDL_GetWindowFromID(event->windowID) != uc_window_of_game();
}

bool uc_inspector_take_event(const SDL_Event *event)
{
    out_of_date = true;
    switch (event->type) {
    case SDL_KEYDOWN: return take_key(&event->key);
    case SDL_WINDOWEVENT: return take_window_event(&event->window);
    case SDL_MOUSEMOTION: return take_motion(&event->motion);
    case SDL_MOUSEBUTTONUP: return ours(event->button.windowID);
    case SDL_MOUSEBUTTONDOWN:
        if (!ours(event->button.windowID))
            return false;
        operate(uc_view_control_at((SDL_Point){event->button.x, event->button.y}));
        return true;
    default: return false;
    }
}

/* ---- Between frames ---- */

/* Redrawing takes at most a quarter of the time, however slow the display. */
static void redraw_if_due(void)
{
    static Uint64 due;
    Uint64 began = SDL_GetTicks64();

    if (!out_of_date || began < due)
        return;
    uc_inspector_show(uc_snapshot_of_frame());
    due = began + SDL_max(REDRAW_MS, 4 * (SDL_GetTicks64() - began));
}

bool uc_inspector_hold(void)
{
    static uint32_t frame;
    static Uint64 frame_began;

    if (!wanted)
        return false;
    if (frame != uc_host.frame) {
        frame = uc_host.frame;
        frame_began = SDL_GetTicks64();
        out_of_date = true;
    }
    redraw_if_due();
    if (view.lit[UC_CONTROL_PAUSE])
        return frame >= last_step;
    return view.lit[UC_CONTROL_SLOW] && (double)(SDL_GetTicks64() - frame_began) <
                                            (SLOWDOWN - 1) * 1000 * uc_frame_seconds(&uc_host.card);
}
