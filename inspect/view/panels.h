/* The panels of the view. Each knows its own place on the sheet. */
#ifndef UNCHAIN_INSPECT_PANELS_H
#define UNCHAIN_INSPECT_PANELS_H

#include "inspect/raster.h"
#include "inspect/view/view.h"

/* The two columns of panels on the right. */
enum { UC_LEFT_COLUMN = 768, UC_RIGHT_COLUMN = 1112, UC_COLUMN_WIDTH = 328, UC_PANELS_TOP = 68 };

typedef struct uc_subject {
    const uc_vga *card;
    uc_raster raster;
    uint32_t colors[256];
    uc_spot spot; /* under the pointer */
    int index;    /* the spot's, or the palette entry under the pointer */
} uc_subject;

/* memory.c: all of video memory, and each plane. */
bool uc_memory_spot_at(const uc_raster *raster, SDL_Point point, uc_spot *spot);
void uc_draw_memory_panels(const uc_subject *subject);

/* pixel.c: the picture, the pixel under the pointer, and the palette. */
bool uc_picture_spot_at(const uc_subject *subject, SDL_Point point, uc_spot *spot);
bool uc_palette_index_at(SDL_Point point, int *index);
void uc_draw_pixel_panels(const uc_subject *subject);

/* graph.c */
void uc_draw_meter_panel(void);

/* sound.c. The scope hears nothing until it is started. */
void uc_scope_start(void);
void uc_draw_sound_panel(SDL_Rect panel);

#endif
