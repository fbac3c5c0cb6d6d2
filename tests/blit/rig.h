/* A canvas beside a naive model of it. The model decides every pixel by itself from a shape's
 * definition, and is compared with raw memory, margins and all. It runs on both PCs. */
#ifndef TESTS_BLIT_RIG_H
#define TESTS_BLIT_RIG_H

#include <unchain/planar.h>

typedef enum rig_kind { RIG_MEMORY, RIG_LINEAR, RIG_PAGE } rig_kind;

typedef struct rig {
    rig_kind kind;
    uc_canvas canvas;
    uc_rect clip;   /* as asked for: it may hang off the canvas */
    uint8_t *model; /* a page's planes are interleaved in it */
    size_t size;
} rig;

/* Sets the mode that rigs of this kind need. */
void rig_set_mode(rig_kind kind);

/* The canvas and its margins start as noise. The mode 13h screen has its own size. */
rig rig_open(rig_kind kind, int width, int height);
void rig_close(rig *r);
void rig_clip(rig *r, uc_rect clip);

/* Whether memory is as the model says. If not, it prints the first difference. */
bool rig_agrees(const rig *r);

/* The model's pixels. Only model_put clips. */
uint8_t *model_at(const rig *r, int x, int y);
void model_put(const rig *r, int x, int y, uint8_t color);
void model_bitmap(const rig *r, const uc_bitmap *bitmap, int x, int y, int key);

#endif
