/* The shooter's world: everything that flies, and the BSP that finds what hits what. */
#ifndef DEMO_WORLD_H
#define DEMO_WORLD_H

#include "stage.h"

/* The BSP's layers. A thing on none is not in the tree. */
enum { LAYER_ENEMY = 1, LAYER_ARMOR = 2, LAYER_BULLET = 4, LAYER_PRIZE = 8 };
enum { LAYERS_SOLID = LAYER_ENEMY | LAYER_ARMOR, LAYERS_DEADLY = LAYERS_SOLID | LAYER_BULLET };

typedef enum depth { DEPTH_BOSS, DEPTH_CRAFT, DEPTH_EFFECT, DEPTH_BULLET } depth;

typedef struct thing thing;

/* What all things of one sort share. Any of the functions may be NULL. */
typedef struct kind {
    animation_id art;
    depth depth;
    uc_layers layer;
    int radius, health, points;
    void (*act)(thing *self);  /* once a step, before it moves */
    void (*hurt)(thing *self); /* when hit */
    void (*die)(thing *self);  /* when shot down */
} kind;

struct thing {
    const kind *kind; /* NULL in a free slot */
    uc_actor actor;
    uc_vec at, velocity;
    unsigned age;
    int health;
    int role; /* its kind gives this a meaning */
};

enum { MAX_THINGS = 128 };

struct world {
    thing things[MAX_THINGS];
    uc_bsp tree;
    uc_random dice;
    uint32_t score;
    int round; /* from 0; each is faster than the last */
};

extern struct world world;

void world_reset(void);
void world_step(void);
void world_draw(depth wanted);

/* A thing goes by itself once it is well outside the view. Returns NULL if the world is full. */
thing *spawn(const kind *sort, uc_vec at, uc_vec velocity);
void discard(thing *self);
void damage(thing *self, int amount);

/* Fills `found` with things on `layers` that are within `radius` of a point; returns how many. */
enum { MAX_FOUND = 16 };
int things_near(uc_vec at, int radius, uc_layers layers, thing *found[MAX_FOUND]);

uc_vec plus(uc_vec a, uc_vec b);
uc_vec minus(uc_vec a, uc_vec b);
uc_vec heading(int angle, int sixteenths); /* a velocity, in sixteenths of a pixel a step */
uc_vec scatter(uc_vec at, int spread);     /* a point up to so many pixels off */

/* Decoration. */
void explode(uc_vec at);
void sparkle(uc_vec at);

#endif
