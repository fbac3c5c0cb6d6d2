/* The window's joystick: the first game controller that SDL knows. Its left stick and its pad are
 * the axes, and A, B, X and Y the buttons. Looking for controllers can take a good part of a
 * second, so a game that never asks does not pay for it. */
#include "pc/host/parts.h"

#include <SDL.h>
#include <string.h>

enum { DEAD_ZONE = 4096 }; /* of 32767: a thumb stick does not come quite back to its centre */

static struct {
    bool wanted;
    SDL_GameController *device;
    uc_joystick delivered;
    int tapped; /* buttons that went down in this frame, and so count for all of it */
} controller;

static void plug_in(void)
{
    for (int i = 0; i < SDL_NumJoysticks() && !controller.device; i++)
        controller.device = SDL_GameControllerOpen(i);
    if (controller.device && !uc_host.gameport.plugged)
        uc_input_deliver((uc_input){.kind = UC_INPUT_JOYSTICK});
}

void uc_controller_wanted(void)
{
    if (controller.wanted || uc_host.options.headless)
        return;
    controller.wanted = true;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0)
        plug_in();
    else
        uc_host_notice("game controllers cannot be read (%s)", SDL_GetError());
}

void uc_controller_take(const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERBUTTONDOWN && event->cbutton.button <= SDL_CONTROLLER_BUTTON_Y)
        controller.tapped |= 1 << event->cbutton.button;
    if (event->type == SDL_CONTROLLERDEVICEREMOVED &&
        !SDL_GameControllerGetAttached(controller.device)) {
        SDL_GameControllerClose(controller.device);
        controller.device = NULL;
    }
    if (event->type == SDL_CONTROLLERDEVICEADDED || event->type == SDL_CONTROLLERDEVICEREMOVED)
        plug_in();
}

static int held(SDL_GameControllerButton button)
{
    return SDL_GameControllerGetButton(controller.device, button);
}

/* A thumb stick's travel is round, so 32767 over root 2 counts as the end, or no diagonal would
 * reach the corner. */
static int tilt(SDL_GameControllerAxis axis, int pad)
{
    const int raw = SDL_GameControllerGetAxis(controller.device, axis);
    const int past = SDL_max(SDL_abs(raw) - DEAD_ZONE, 0);
    const int steps = SDL_min(past * UC_JOYSTICK_MAX / (23170 - DEAD_ZONE), UC_JOYSTICK_MAX);

    return pad ? pad * UC_JOYSTICK_MAX : raw < 0 ? -steps : steps;
}

static uc_joystick read_device(void)
{
    const int across =
        held(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - held(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    const int down = held(SDL_CONTROLLER_BUTTON_DPAD_DOWN) - held(SDL_CONTROLLER_BUTTON_DPAD_UP);
    uc_joystick now = {tilt(SDL_CONTROLLER_AXIS_LEFTX, across),
                       tilt(SDL_CONTROLLER_AXIS_LEFTY, down), controller.tapped};

    for (int button = SDL_CONTROLLER_BUTTON_A; button <= SDL_CONTROLLER_BUTTON_Y; button++)
        now.buttons |= held((SDL_GameControllerButton)button) << button;
    return now;
}

void uc_controller_deliver(void)
{
    const uc_joystick now = controller.device ? read_device() : (uc_joystick){0};

    if (memcmp(&now, &controller.delivered, sizeof now) != 0)
        uc_input_deliver((uc_input){.kind = UC_INPUT_JOYSTICK, .joystick = now});
    controller.delivered = now;
    controller.tapped = 0;
}
