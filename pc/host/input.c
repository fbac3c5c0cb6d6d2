/* Input on its way to the program: played from a keys file, and recorded to one. */
#include "image/output.h"
#include "pc/host/devices/device.h"
#include "pc/host/parts.h"

#include <stdio.h>

static uc_script script;
static size_t played;
static FILE *record;

/* The old file stays until there is something to put in its place. From then on the recording grows
 * a line at a time, so that the keys that lead to a crash survive it. */
static void begin_recording(void)
{
    static const char heading[] =
        "# FRAME down|up|press KEY, or FRAME mouse|move|joystick X Y BUTTONS\n";
    const char *path = uc_host.options.record;

    if (!path || record)
        return;
    if (!uc_output_bytes(path, heading, sizeof heading - 1) || !(record = fopen(path, "ab")))
        uc_host_cannot_write(path);
}

void uc_input_end(void)
{
    begin_recording();
}

void uc_input_begin(void)
{
    uc_script_error error;

    uc_script_free(&script);
    played = 0;
    if (record)
        fclose(record);
    record = NULL;
    if (uc_host.options.keys && !uc_script_load(&script, uc_host.options.keys, &error))
        uc_host_fail("%s%s", uc_host.options.keys, error.text);
    if (uc_script_has_joystick(&script)) /* programs look for one as they start */
        uc_input_deliver((uc_input){.kind = UC_INPUT_JOYSTICK});
    uc_input_play_script();
}

void uc_input_deliver(uc_input input)
{
    input.frame = uc_host.frame;
    if (input.kind == UC_INPUT_MOUSE)
        uc_mouse_point(input.mouse);
    else if (input.kind == UC_INPUT_MOVE)
        uc_mouse_push(input.mouse);
    else if (input.kind == UC_INPUT_JOYSTICK)
        uc_joystick_tilt(input.joystick);
    else if (uc_host.keys.down[input.key & 0xFF] != (input.kind == UC_INPUT_DOWN))
        uc_keyboard_press(input.key, input.kind == UC_INPUT_DOWN);
    else
        return;
    UC_NOTIFY(input, (&input));
    begin_recording();
    if (record) {
        uc_script_print(record, &input);
        if (fflush(record) != 0)
            uc_host_cannot_write(uc_host.options.record);
    }
}

void uc_input_play_script(void)
{
    while (played < script.count && script.inputs[played].frame <= uc_host.frame)
        uc_input_deliver(script.inputs[played++]);
}
