/* The enemies, and the waves in which they come. */
#ifndef DEMO_ENEMIES_H
#define DEMO_ENEMIES_H

#include "world.h"

/* Launches whatever is due `time` steps into a round. */
enum { WAVES_LENGTH = 1750 };
void waves_step(int time);

/* Fires `count` bullets, `gap` apart and centred on `angle`. */
void fire_fan(uc_vec from, int angle, int count, int gap);

/* Turns every bullet to sparks. */
void cancel_bullets(void);

#endif
