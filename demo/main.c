/* The Unchain demo: six scenes on the number keys. Escape quits. */
#include <stdio.h>

#include "pictures.h"
#include "scene.h"

int main(void)
{
    uc_art art = pictures_load();

    if (art.error) {
        printf("%s: %s\n", art.error_name, art.error);
        return 1;
    }
    scene_play_all();
    return 0;
}
