/* Acts in which the PC round the card must do the same on both sides. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <unchain/planar.h>

static void show_number(int row, long number)
{
    for (int bit = 0; bit < 32; bit++)
        uc_vram_write((uint16_t)(row * 320 + bit), (uint8_t)(number >> bit & 1 ? 15 : 1));
}

static void echo_input(void)
{
    uc_bios_mode(0x13);
    uc_mouse_motion();
    for (int frame = 0; frame < 14; frame++) {
        uc_wait_retrace();

        const uc_joystick stick = uc_joystick_read();
        const uc_mouse by = uc_mouse_motion(), at = uc_mouse_read();
        printf("%d %d %d, %d %d %d, %d %d, %d\n", stick.x, stick.y, stick.buttons, by.x, by.y,
               by.buttons, at.x, at.y, uc_key_next());
    }
}

/* Where the beam is at the mode set, and at each flip, depends on the PC's speed. */
static void scroll(int frames)
{
    uc_screen screen = uc_planar_open(UC_MODE_320X240);

    uc_planar_layout(&screen, 352, 240, 0);
    for (int frame = 0; frame < frames; frame++) {
        if (frame < 2)
            uc_fill_rect(&screen.back, 40, 10, 4, 8, 14);
        screen.scroll_x = frame % 32;
        uc_planar_flip(&screen);
    }
}

/* Each sum is rounded as it is assigned, which a 387 would rather not do. */
static void add_floats(void)
{
    static volatile float step = 0.1F;
    float sum = 0;

    uc_bios_mode(0x13);
    for (int i = 0; i < 10000; i++)
        sum += step;
    show_number(0, (long)(sum * 1024));
}

static void show_clock(void)
{
    uc_bios_mode(0x13);
    uc_wait_retrace();
    show_number(0, (long)uc_clock());
}

int main(int argc, char **argv)
{
    const char *act = argc > 1 ? argv[1] : "";

    if (strcmp(act, "echo-input") == 0)
        echo_input();
    else if (strcmp(act, "scroll") == 0)
        scroll(610);
    else if (strcmp(act, "floats") == 0)
        add_floats();
    else if (strcmp(act, "clock") == 0)
        show_clock();
    return (int)sin(argc);
}
