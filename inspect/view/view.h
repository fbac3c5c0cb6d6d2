/* The inspector's picture of a card, for its window or a file. */
#ifndef UNCHAIN_INSPECT_VIEW_H
#define UNCHAIN_INSPECT_VIEW_H

#include "inspect/view/sheet.h"
#include "vga/vga.h"

typedef enum uc_control {
    UC_CONTROL_PAUSE,
    UC_CONTROL_STEP,
    UC_CONTROL_SLOW,
    UC_CONTROL_RECORD,
    UC_CONTROLS /* or none */
} uc_control;

typedef struct uc_view {
    const uc_vga *card;
    uint32_t frame;
    bool lit[UC_CONTROLS];
    bool points_at_game; /* the pointer is in pixels of the game's picture, and not of the view */
    SDL_Point pointer;
} uc_view;

/* Draws it in uc_view_rgba. */
void uc_view_draw(const uc_view *view);

/* The button at a point of the view. */
uc_control uc_view_control_at(SDL_Point point);

#endif
