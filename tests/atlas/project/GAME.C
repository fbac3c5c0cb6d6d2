/* Prints a sum of one large image, a sprite as it is drawn, and why a page is refused. */
#include <stdio.h>

#include "art.h"

int main(void)
{
    static const char header[] = "UCPG\1\1\0\1\0\1\377\377\1\0\0\0\0\0"; /* 256x256 */
    static uint8_t memory[500];
    static char row[] = "......";
    uc_art art = uc_art_open(&art_packed, memory, sizeof memory);
    uc_bitmap sky = uc_art_bitmap(&art, "sky");
    uc_sprite ship = uc_art_sprite(&art, "ship");
    uc_canvas canvas = uc_memory_canvas((uint8_t *)row, 6, 1);
    uint32_t sum = 0;
    uc_page page;
    uc_error error;

    for (int y = 0; y < sky.height; y++)
        for (int x = 0; x < sky.width; x++)
            sum = sum * 31 + sky.pixels[(size_t)y * sky.pitch + x];
    uc_draw_sprite(&canvas, &ship, 1, -1);
    uc_page_load(&page, header, sizeof header - 1, NULL, 0, &error);
    printf("%lu %s %s\n", (unsigned long)sum, row, error.cause);
    return art.error != NULL;
}
