/* What the builders of art share. */
#ifndef UNCHAIN_ATLAS_ART_H
#define UNCHAIN_ATLAS_ART_H

#include "atlas/text.h"

/* Keeps the first failure. A NULL cause is none. */
void uc_art_note(uc_art *art, const char *name, const char *cause);

/* Aligned for anything, from the art's memory; or NULL, with the failure noted. */
void *uc_art_take(uc_art *art, const char *name, uint32_t size);

/* As uc_atlas_bookmarks, but "run_2" finds a frame, and finding none is noted. */
int32_t uc_art_look_up(uc_art *art, const char *name, void *items, size_t size, int capacity);

/* Returns NULL, or why it could not. */
const char *uc_art_build_sprite(uc_art *art, uc_region *region, void *item);

#endif
