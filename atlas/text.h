/* What the rest of the reader needs of the text, beyond the public calls. */
#ifndef UNCHAIN_ATLAS_TEXT_H
#define UNCHAIN_ATLAS_TEXT_H

#include <unchain/atlas.h>

/* uc_atlas_frames, but only of the frames that come after `last`, unless that is NULL. */
int32_t uc_atlas_frames_after(const uc_atlas *atlas, const char *name, const uc_region *last,
                              uc_region *frames, int capacity);

#endif
