#include <unchain/check.h>

#include "image/image.h"
#include "pc/host/audio/audio.h"
#include "pc/host/parts.h"

#include <inttypes.h>
#include <stdio.h>

void uc_check_begin(void)
{
    uc_host_power_on((uc_options){.headless = true});
}

void uc_check_key(uc_key key, bool down)
{
    uc_host_wake();
    uc_input_deliver((uc_input){.kind = down ? UC_INPUT_DOWN : UC_INPUT_UP, .key = key});
}

void uc_check_mouse(uc_mouse mouse)
{
    uc_host_wake();
    uc_input_deliver((uc_input){.kind = UC_INPUT_MOUSE, .mouse = mouse});
}

bool uc_check_frame(const char *name, uint64_t expected)
{
    const uc_picture *picture = &uc_host.card.picture;
    char path[FILENAME_MAX];

    uc_host_show_frame();
    uint64_t hash = uc_picture_hash(picture);
    if (hash == expected)
        return true;
    snprintf(path, sizeof path, "%s.png", name);
    bool saved = uc_png_save_rgba(path, picture->rgba, picture->width, picture->height);
    fprintf(stderr,
            "unchain: %s: the frame's hash is 0x%016" PRIx64 ", not 0x%016" PRIx64 "; %s %s\n",
            name, hash, expected, saved ? "see" : "could not save", path);
    return false;
}

bool uc_check_sound(const char *name, uint64_t expected)
{
    uc_host_wake();
    uc_audio_catch_up();
    if (uc_host.sound.hash != expected)
        fprintf(stderr, "unchain: %s: the sound's hash is 0x%016" PRIx64 ", not 0x%016" PRIx64 "\n",
                name, uc_host.sound.hash, expected);
    return uc_host.sound.hash == expected;
}
