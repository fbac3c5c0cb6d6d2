/* Packs the folder "art" to "out/a.atlas", and reads that back as a game would. */
#ifndef TESTS_ATLAS_PACKED_H
#define TESTS_ATLAS_PACKED_H

#include "tests/image/pictures.h"

#include <unchain/atlas.h>
#include <unchain/pack.h>

#define ATLAS "out/a.atlas"

/* The latest reading, valid until the next. */
extern struct packed {
    const char *text;
    uc_atlas atlas;
    uc_page_entry *entries;
    uc_page *pages; /* unless they are PNG */
} packed;

void read_back(void);
uc_page read_page(uc_name file);

/* These fill in the two paths where they are missing. The first reads back. */
uc_pack_result pack(uc_pack_options options);
void assert_pack_fails(uc_pack_options options, const char *cause);

uc_region region_named(const char *name);

/* The region drawn on a canvas of its full size that was all dots, as rows_of gives it. */
const char *drawn(const uc_region *region);
const char *drawn_by_name(const char *name);

/* Each file's name and hash, hidden ones too, for the caller to free. */
char *listing(const char *folder);

/* Rows of random letters, with dots around and among them, for the caller to free. */
char *random_rows(uint64_t *random, int max_side);

#endif
