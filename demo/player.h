/* The player's ship and its guns. */
#ifndef DEMO_PLAYER_H
#define DEMO_PLAYER_H

#include "controls.h"
#include "world.h"

enum { PLAYER_SPEED = 2, PLAYER_RADIUS = 3, MAX_POWER = 3 };

struct player {
    int x, y, tilt;
    int lives, power;
    int reload, absent, shield; /* steps to go */
    unsigned age;
};

extern struct player player;

void player_reset(void);
void player_step(controls input);
void player_draw(void);

/* Gives back a lost life, unless it was the last. */
void player_reward(void);

/* The angle from a point to the ship. */
int player_bearing(uc_vec from);

/* What the attract mode would do now: see pilot.c. */
controls autopilot(void);

#endif
