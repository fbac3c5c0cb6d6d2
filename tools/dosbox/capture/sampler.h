#ifndef UNCHAIN_DOSBOX_SAMPLER_H
#define UNCHAIN_DOSBOX_SAMPLER_H

#include "link.h"

/* Call once a millisecond. It does nothing until the launcher has shown its registers. */
void take_sample(capture_link *shared, uint8_t *ram);

#endif
