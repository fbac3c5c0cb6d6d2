/* A scene is a small program with its own loop, which returns when another is chosen:
 *
 *     uc_screen screen = scene_open("STARS", "Space: warp");
 *     uc_key pressed;
 *
 *     while (scene_continues(&pressed)) {
 *         ...
 *         uc_planar_flip(&screen);
 *     }
 */
#ifndef DEMO_SCENE_H
#define DEMO_SCENE_H

#include <unchain/unchain.h>

#include "palette.h"

/* The picture is 320x240: a view, and under it a panel. */
enum { VIEW_WIDTH = 320, VIEW_HEIGHT = 216, PANEL_HEIGHT = 24 };

/* In the order of their number keys. */
void scene_shooter(void);
void scene_swarm(void);
void scene_ladder(void);
void scene_scroll(void);
void scene_tree(void);
void scene_rays(void);

/* Plays the first, and then whichever is chosen, until Escape. */
void scene_play_all(void);

/* Sets Mode X and the palette, with pages the size of the view and a split-screen panel that shows
 * a title of up to 26 characters and a line of help of up to 39. */
uc_screen scene_open(const char *title, const char *help);

/* Draws that panel from row `y` down, for a scene that sets up the screen itself. */
void scene_caption(const uc_canvas *canvas, int y, const char *title, const char *help);

/* Call it once a frame. False when a number key or Escape ends the scene; otherwise `pressed` is
 * the next key press, or UC_KEY_NONE. */
bool scene_continues(uc_key *pressed);

static inline int clamp(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}

#endif
