/* Between SDL's keys and the PC's. Both go by a key's place, not by what is printed on it. */
#include "pc/host/script.h"

#include <SDL_keyboard.h>

#define KEY(sdl, pc) [SDL_SCANCODE_##sdl] = UC_KEY_##pc
#define SAME(name)   KEY(name, name)

/* clang-format off */
static const uint8_t keys[SDL_NUM_SCANCODES] = {
    SAME(ESCAPE), SAME(1), SAME(2), SAME(3), SAME(4), SAME(5), SAME(6), SAME(7), SAME(8), SAME(9),
    SAME(0), SAME(MINUS), SAME(EQUALS), SAME(BACKSPACE), SAME(TAB), SAME(Q), SAME(W), SAME(E),
    SAME(R), SAME(T), SAME(Y), SAME(U), SAME(I), SAME(O), SAME(P), KEY(LEFTBRACKET, LEFT_BRACKET),
    KEY(RIGHTBRACKET, RIGHT_BRACKET), KEY(RETURN, ENTER), KEY(LCTRL, LEFT_CTRL), SAME(A), SAME(S),
    SAME(D), SAME(F), SAME(G), SAME(H), SAME(J), SAME(K), SAME(L), SAME(SEMICOLON),
    SAME(APOSTROPHE), SAME(GRAVE), KEY(LSHIFT, LEFT_SHIFT), SAME(BACKSLASH), SAME(Z), SAME(X),
    SAME(C), SAME(V), SAME(B), SAME(N), SAME(M), SAME(COMMA), SAME(PERIOD), SAME(SLASH),
    KEY(RSHIFT, RIGHT_SHIFT), KEY(KP_MULTIPLY, PAD_MULTIPLY), KEY(LALT, LEFT_ALT), SAME(SPACE),
    KEY(CAPSLOCK, CAPS_LOCK), SAME(F1), SAME(F2), SAME(F3), SAME(F4), SAME(F5), SAME(F6), SAME(F7),
    SAME(F8), SAME(F9), SAME(F10), KEY(NUMLOCKCLEAR, NUM_LOCK), KEY(SCROLLLOCK, SCROLL_LOCK),
    KEY(KP_7, PAD_7), KEY(KP_8, PAD_8), KEY(KP_9, PAD_9), KEY(KP_MINUS, PAD_MINUS),
    KEY(KP_4, PAD_4), KEY(KP_5, PAD_5), KEY(KP_6, PAD_6), KEY(KP_PLUS, PAD_PLUS), KEY(KP_1, PAD_1),
    KEY(KP_2, PAD_2), KEY(KP_3, PAD_3), KEY(KP_0, PAD_0), KEY(KP_PERIOD, PAD_PERIOD), SAME(F11),
    SAME(F12), KEY(KP_ENTER, PAD_ENTER), KEY(RCTRL, RIGHT_CTRL), KEY(KP_DIVIDE, PAD_DIVIDE),
    KEY(RALT, RIGHT_ALT), SAME(HOME), SAME(UP), KEY(PAGEUP, PAGE_UP), SAME(LEFT), SAME(RIGHT),
    SAME(END), SAME(DOWN), KEY(PAGEDOWN, PAGE_DOWN), SAME(INSERT), SAME(DELETE), SAME(PAUSE),
};
/* clang-format on */

uc_key uc_key_from_sdl(int scancode)
{
    return scancode >= 0 && scancode < SDL_NUM_SCANCODES ? (uc_key)keys[scancode] : UC_KEY_NONE;
}

uc_key uc_key_from_name(const char *name)
{
    /* What the keycaps say, where SDL says Return and Escape. */
    if (!SDL_strcasecmp(name, "Enter"))
        return UC_KEY_ENTER;
    if (!SDL_strcasecmp(name, "Esc"))
        return UC_KEY_ESCAPE;
    return uc_key_from_sdl((int)SDL_GetScancodeFromName(name));
}

const char *uc_key_name(uc_key key)
{
    for (int scancode = 0; scancode < SDL_NUM_SCANCODES; scancode++)
        if (keys[scancode] == key)
            return SDL_GetScancodeName((SDL_Scancode)scancode);
    return "";
}
