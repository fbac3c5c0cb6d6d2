/* The window as a monitor: a picture of any mode, at 4:3, and sharp at any size. */
#ifndef UNCHAIN_HOST_MONITOR_H
#define UNCHAIN_HOST_MONITOR_H

#include <SDL_render.h>

#include "vga/vga.h"

typedef struct uc_monitor {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *picture, *enlarged;
} uc_monitor;

/* Ends the program, with the reason, if there is no display. It stays open until the process ends:
 * SDL_Quit would unload the GL driver, and LeakSanitizer would blame the game for its memory. */
void uc_monitor_open(uc_monitor *monitor);
void uc_monitor_show(uc_monitor *monitor, const uc_picture *picture);

/* The largest 4:3 rectangle in the middle of an area. */
SDL_Rect uc_monitor_fit(int width, int height);

extern const char uc_window_title[];

#endif
