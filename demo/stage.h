/* The shooter's screen: the scrolling backdrop, what is drawn over it, and palette effects. */
#ifndef DEMO_STAGE_H
#define DEMO_STAGE_H

#include "pictures.h"
#include "scene.h"

/* Sets the mode, and returns the panel. */
const uc_canvas *stage_open(void);

/* A frame is stage_begin, any drawing, and stage_show, which waits for the retrace. */
void stage_begin(void);
void stage_show(void);

/* Each of these is drawn by its centre. Text is capitals, digits and spaces. */
void stage_sprite(const uc_sprite *sprite, int x, int y);
void stage_bitmap(const uc_bitmap *bitmap, int x, int y);
void stage_text(const char *text, int y);

/* Effects that die away by themselves. */
void stage_shake(int frames);
void stage_fade_from(uint8_t color);
void stage_flash_reds(void);

#endif
