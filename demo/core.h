/* The boss's core: an animation that is not in the art, but ray-traced a little in every frame. */
#ifndef DEMO_CORE_H
#define DEMO_CORE_H

#include <unchain/unchain.h>

#define CORE_SIZE   60
#define CORE_FRAMES 16
#define CORE_PIXELS ((int32_t)CORE_FRAMES * CORE_SIZE * CORE_SIZE)

/* Starts on all of its frames, with moons of this ramp. It traces over the old ones in place, and
 * since no shape changes, they can go on being shown meanwhile. */
void core_start(int ramp);

/* Traces so many more pixels. */
void core_trace(uint32_t budget);

/* From 0 to `scale`, which means done. */
int core_progress(int scale);

uc_bitmap core_frame(unsigned age);

#endif
