/* The art, from the atlas that `unchain pack` makes of art/. A sprite is drawn by its centre. */
#ifndef DEMO_PICTURES_H
#define DEMO_PICTURES_H

#include <unchain/unchain.h>

typedef enum animation_id {
    ART_NONE = -1,
    ART_ORB,
    ART_MINE,
    ART_GEM,
    ART_DART,
    ART_SHOT,
    ART_LINK,
    ART_SHIP, /* climbing, level, diving */
    ART_FLAME,
    ART_SPARK,
    ART_JAW, /* upper, lower */
    ART_SPINE,
    ART_PYLON,
    ART_CHAIN,
    ART_HORNET,
    ART_BLAST,
    ART_FONT, /* '0' to 'Z' */
    ART_BANNER,
    ART_LOGO,
    ART_LIFE,
    ART_COUNT
} animation_id;

enum { BANNER_WARNING, BANNER_GAME_OVER, BANNER_VICTORY };
enum { PLAQUE_COUNT = 4, PIPE_COUNT = 16 };

struct pictures {
    uc_color palette[256];
    uc_animation animations[ART_COUNT];
    uc_animation plain[ART_COUNT]; /* the same, not expanded */
    uc_bitmap tiles, map;
    uc_bitmap plaques[PLAQUE_COUNT];
    uc_bitmap pipes[PIPE_COUNT];
};

extern struct pictures pictures;

/* Check the result's `error`. */
uc_art pictures_load(void);

/* A frame by its number, and the frame for something `age` steps old. */
const uc_sprite *picture(animation_id id, int frame);
const uc_sprite *picture_at(animation_id id, unsigned age);

#endif
