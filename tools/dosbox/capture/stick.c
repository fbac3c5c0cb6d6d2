/* Preloaded into DOSBox after capture.c when a keys file has a joystick, this is the only one that
 * SDL 1.2 then finds. Its tilt and buttons are the link's. */
#include "link.h"

enum { AXES = 2, BUTTONS = 4 };

int SDL_NumJoysticks(void);
const char *SDL_JoystickName(int index);
void *SDL_JoystickOpen(int index);
void SDL_JoystickClose(void *stick);
int SDL_JoystickNumAxes(void *stick);
int SDL_JoystickNumButtons(void *stick);
int SDL_JoystickNumHats(void *stick);
int16_t SDL_JoystickGetAxis(void *stick, int axis);
uint8_t SDL_JoystickGetButton(void *stick, int button);

int SDL_NumJoysticks(void)
{
    return 1;
}

const char *SDL_JoystickName(int index)
{
    (void)index;
    return "keys file";
}

void *SDL_JoystickOpen(int index)
{
    return index == 0 ? link_to_unchain() : (void *)0;
}

void SDL_JoystickClose(void *stick)
{
    (void)stick;
}

int SDL_JoystickNumAxes(void *stick)
{
    return stick ? AXES : 0;
}

int SDL_JoystickNumButtons(void *stick)
{
    return stick ? BUTTONS : 0;
}

int SDL_JoystickNumHats(void *stick)
{
    (void)stick;
    return 0;
}

int16_t SDL_JoystickGetAxis(void *stick, int axis)
{
    return axis < AXES ? ((const capture_link *)stick)->stick_axes[axis] : 0;
}

uint8_t SDL_JoystickGetButton(void *stick, int button)
{
    return ((const capture_link *)stick)->stick_buttons >> button & 1;
}
