/* The window's mouse. For most programs it is the desktop's pointer, over a pixel of the picture.
 * One that reads motion or places the pointer needs a mouse with no edges, so for that it is
 * captured. */
#include "pc/host/parts.h"

#include <SDL.h>
#include <string.h>

static struct {
    uc_mouse at, delivered; /* a pixel */
    SDL_Point motion;       /* since the last frame */
    int tapped;             /* buttons that went down in this frame, and so count for all of it */
    bool seen;
    enum { DESKTOP, CAPTURED, FREED } state;
} pointer = {.delivered = {-1, -1, 0}};

static bool wanted(void)
{
    return uc_host.bios.mouse.placed || uc_host.bios.mouse.motion_read;
}

/* A game that stops at a breakpoint with the mouse in its grip locks the whole desktop. */
static bool debugged(void)
{
    static const char field[] = "TracerPid:\t";
    FILE *status = fopen("/proc/self/status", "r");
    char line[128];
    bool traced = false;

    while (status && fgets(line, sizeof line, status))
        traced |= !strncmp(line, field, sizeof field - 1) && line[sizeof field - 1] != '0';
    if (status)
        fclose(status);
    return traced;
}

static void capture(bool on)
{
    const bool gripped = on && !debugged() && SDL_SetRelativeMouseMode(SDL_TRUE) == 0;

    if (!gripped)
        SDL_SetRelativeMouseMode(SDL_FALSE);
    pointer.state = on ? CAPTURED : FREED;
    pointer.at.buttons = 0;
    uc_window_hint(gripped ? "Ctrl+F10 frees the mouse"
                   : on    ? "the mouse stops at the edge, as it cannot be captured here"
                           : "click to capture the mouse");
}

void uc_pointer_free(void)
{
    if (pointer.state == CAPTURED)
        capture(false);
}

static void point_at(int x, int y)
{
    SDL_Point pixel = uc_window_pixel_at((SDL_Point){x, y});

    pointer.at.x = pixel.x;
    pointer.at.y = pixel.y;
    pointer.seen = true;
}

static void take_motion(const SDL_MouseMotionEvent *event)
{
    point_at(event->x, event->y);
    if (pointer.state == CAPTURED) {
        pointer.motion.x += event->xrel;
        pointer.motion.y += event->yrel;
    }
}

static void take_button(const SDL_MouseButtonEvent *event)
{
    const bool down = event->type == SDL_MOUSEBUTTONDOWN;
    const int button = event->button == SDL_BUTTON_LEFT     ? UC_MOUSE_LEFT
                       : event->button == SDL_BUTTON_RIGHT  ? UC_MOUSE_RIGHT
                       : event->button == SDL_BUTTON_MIDDLE ? UC_MOUSE_MIDDLE
                                                            : 0;

    point_at(event->x, event->y);
    pointer.at.buttons &= ~button;
    if (down && pointer.state == FREED) {
        capture(true);
    } else if (down) {
        pointer.at.buttons |= button;
        pointer.tapped |= button;
    }
}

bool uc_pointer_take(const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION: take_motion(&event->motion); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: take_button(&event->button); break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            pointer.at.buttons = 0; /* the releases will go to some other window */
            uc_pointer_free();
        }
        break;
    case SDL_KEYDOWN:
        if (pointer.state == DESKTOP || event->key.keysym.scancode != SDL_SCANCODE_F10 ||
            !(event->key.keysym.mod & KMOD_CTRL))
            break;
        if (!event->key.repeat)
            capture(pointer.state == FREED);
        return true;
    }
    return false;
}

static int limited(int distance)
{
    return SDL_clamp(distance, -UC_SCRIPT_MAX_DISTANCE, UC_SCRIPT_MAX_DISTANCE);
}

void uc_pointer_deliver(void)
{
    const int buttons = pointer.at.buttons | pointer.tapped;
    const uc_mouse at = {pointer.at.x, pointer.at.y, buttons};
    const uc_mouse by = {limited(pointer.motion.x), limited(pointer.motion.y), buttons};

    if (pointer.state == DESKTOP && wanted())
        capture(true);
    if (pointer.state != DESKTOP) {
        if (by.x || by.y || buttons != pointer.delivered.buttons)
            uc_input_deliver((uc_input){.kind = UC_INPUT_MOVE, .mouse = by});
        pointer.delivered = at;
    } else if (pointer.seen && memcmp(&at, &pointer.delivered, sizeof at) != 0) {
        uc_input_deliver((uc_input){.kind = UC_INPUT_MOUSE, .mouse = at});
        pointer.delivered = at;
    }
    pointer.tapped = 0;
    pointer.motion = (SDL_Point){0, 0};
}
