/* Keys files: a line is `FRAME down|up|press KEY` or `FRAME mouse|move|joystick X Y BUTTONS`. */
#ifndef UNCHAIN_HOST_SCRIPT_H
#define UNCHAIN_HOST_SCRIPT_H

#include <stdio.h>

#include <unchain/pc.h>

enum {
    UC_SCRIPT_MAX_SIZE = 64 << 20, /* bytes: twelve hours of a mouse that never rests */
    UC_SCRIPT_MAX_DISTANCE = 9999,
    UC_SCRIPT_MAX_FRAME = 1000000000 /* within the virtual clock's 213 days */
};

typedef struct uc_input {
    uint32_t frame;
    enum { UC_INPUT_DOWN, UC_INPUT_UP, UC_INPUT_MOUSE, UC_INPUT_MOVE, UC_INPUT_JOYSTICK } kind;
    uc_key key;
    uc_mouse mouse; /* a pixel, or for UC_INPUT_MOVE so many mickeys */
    uc_joystick joystick;
    uint32_t order; /* among those of one frame */
} uc_input;

static inline bool uc_input_is_key(const uc_input *input)
{
    return input->kind == UC_INPUT_DOWN || input->kind == UC_INPUT_UP;
}

/* In the order of play. A `press` has become a down, and an up that opens the next frame. */
typedef struct uc_script {
    uc_input *inputs;
    size_t count;
} uc_script;

/* To follow the file's name: ":LINE: cause; remedy". */
typedef struct uc_script_error {
    char text[200];
} uc_script_error;

/* On failure the script is empty. */
bool uc_script_parse(uc_script *script, const char *text, size_t size, uc_script_error *error);
bool uc_script_load(uc_script *script, const char *path, uc_script_error *error);
void uc_script_free(uc_script *script);

bool uc_script_has_joystick(const uc_script *script);
void uc_script_print(FILE *file, const uc_input *input);

/* keymap.c. Names are SDL's, in any case. Where a PC has no such key: UC_KEY_NONE. */
uc_key uc_key_from_sdl(int scancode);
uc_key uc_key_from_name(const char *name);
const char *uc_key_name(uc_key key);

#endif
