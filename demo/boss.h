/* The Warden: two jaws, two flails, and a core that can be hit while the jaws are open. */
#ifndef DEMO_BOSS_H
#define DEMO_BOSS_H

#include <stdbool.h>

/* boss_prepare starts tracing the core, which takes this many steps. Then it may enter. */
enum { BOSS_PREPARATION = 1800 };

void boss_reset(void);
void boss_prepare(void);
void boss_enter(void);
void boss_step(void);
void boss_draw(void);

/* From its entry until the last of its wreck is gone. */
bool boss_is_present(void);

/* For the status bar: how much of it is traced, and later how much is left. */
typedef struct gauge {
    int length, ramp;
} gauge;

gauge boss_gauge(int full_length);

#endif
