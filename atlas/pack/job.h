/* One run of the packer, and the steps that pack.c takes it through.
 *
 * Decoded pixels go straight to a spill file, and come back a page at a time. So each image is
 * decoded once, and memory holds a small record for each and only the pages being saved. */
#ifndef UNCHAIN_PACK_JOB_H
#define UNCHAIN_PACK_JOB_H

#include "atlas/pack/layout.h"
#include "atlas/tiled/tiled.h"
#include "image/share.h"

#include <sys/types.h>
#include <unchain/atlas.h>
#include <unchain/pack.h>
#include <xxhash.h>

/* An image, its #Normal and #Depth siblings, and the parallel pages that they go to. */
enum { LAYER_COLOR, LAYER_NORMAL, LAYER_DEPTH, LAYER_COUNT };

typedef struct identity {
    dev_t device;
    ino_t inode;
} identity;

/* The first kind is what every release has read. One of those that is wrong fails the run. A file
 * of a later kind comes after them all, and if it is wrong or in their way it is only left out. */
typedef enum input_kind { PLAIN_IMAGE, NEWCOMER, MAP_PART, STRAY } input_kind;

typedef struct input {
    input_kind kind;
    char *path;
    const char *relative; /* its end, from the folder down */
    bool beside_output;
    identity id;
    gint64 size, modified, changed; /* times in nanoseconds */
} input;

/* One layer of a frame: its trimmed pixels, in the spill file. */
typedef struct cel {
    int depth; /* 0 if there is no such sibling */
    bool has_holes;
    uc_claim claim; /* if indexed */
    off_t offset;
    XXH128_hash_t hash;
} cel;

/* What becomes a region. */
typedef struct frame {
    const struct source *source;
    const char *name;
    int32_t index;
    int delay;
    int left, top;
    box place;
    const struct frame *owner; /* of the rectangle: itself, or an identical frame before it */
    cel cels[LAYER_COUNT];
} frame;

/* An image file and its siblings. */
typedef struct source {
    const char *paths[LAYER_COUNT];
    char *name;
    int32_t index;
    bool nine_patch;
    uc_import grid; /* from its name */
    bool newcomer;
    uc_image *made; /* in place of a file's: part of a map */
    bool is_blocks; /* a map's, which go in no page */
    /* Once decoded: */
    bool true_color;
    char *animation; /* the name of its frames, if that is not `name` */
    extent full;
    uc_insets split, pad;
    int frame_count;
    frame *frames; /* and after its own, its tags' */
    GStringChunk *tag_names;
    uc_range ranges[UC_IMAGE_RANGES_MAX];
    int range_count;
    unsigned used; /* of the options */
    char *sheet;   /* another file that it was read from */
    char *flaw;    /* why a newcomer is left out */
} source;

typedef struct packed_map {
    const char *path;
    char *name, *id; /* in the atlas, and in C */
    tiled_map *map;
    tiled_blocks blocks;
    const source *source; /* of the blocks */
} packed_map;

typedef struct layer {
    int depth; /* 0 if no image has this layer */
    uc_palette palette;
    int transparent;
} layer;

typedef struct job {
    uc_pack_options options;
    uc_pack_result *result;
    bool to_c;
    char *folder, *file, *stem; /* of the output */
    int lock;                   /* that folder, open */
    char *staging;              /* a hidden folder inside it, where the new files are made */
    bool staging_in_use;        /* the atlas now names pages there */
    GPtrArray *old_pages;       /* as the old atlas names them */
    char *old_hash;             /* of that atlas and those pages */

    int root;       /* the folder of images, open while it is scanned */
    GArray *inputs; /* of input, by path */
    input palette_file;
    uc_palette palette;
    GPtrArray *sources; /* the plain ones first */
    guint plain_count, first_to_decode;
    bool must_index;      /* what is decoded from here on */
    GArray *maps;         /* of packed_map */
    bool reads_elsewhere; /* than in the folder, which the stamp would not see */

    GMutex mutex; /* guards the next two while threads run */
    off_t spill_size;
    GHashTable *palettes; /* each distinct one, once */
    int spill;

    layer layers[LAYER_COUNT];
    GPtrArray *frames;   /* by page, name and index, once laid out */
    GArray *pages;       /* of extent */
    guint *page_starts;  /* each page's first frame, and the last one's end */
    GBytes **page_files; /* when writing C */
} job;

/* Every step returns NULL, or a message for the caller to free. */
typedef char *failure;

/* "PATH: cause", with the path made fit to print; and the same for errno, on the output. */
failure fault(const char *path, const char *format, ...) G_GNUC_PRINTF(2, 3);
failure write_fault(const job *self);

/* Gives the caller a fault as a notice, and frees it. */
void tell(const job *self, failure line);

/* parallel.c. Runs the tasks on every core, and returns the failure of the lowest number. */
typedef failure (*task)(job *self, int number);
failure run_tasks(job *self, uc_pack_stage stage, int count, task run);

/* scan.c */
failure scan_inputs(job *self);
bool is_input(const job *self, const char *path);

/* stamp.c */
char *hash_output(const job *self, const GPtrArray *pages);
bool stamp_is_current(const job *self);
gint64 stamp_time(const job *self); /* in nanoseconds, but to the second */
void wait_for_clock(const job *self);
void write_stamp(const job *self);

/* names.c */
failure name_sources(job *self);
failure name_newcomer(const input *file, source *into);
const char *name_flaw(const char *name); /* why .atlas cannot hold it, or NULL */
char *page_name(const job *self, uc_pack_format format, int page, int layer_number);

/* newcomers.c */
void name_strays(const job *self, gint64 changed_since);
void add_newcomers(job *self);
void sift_newcomers(job *self);
void drop_flawed(job *self);

/* decode.c, ninepatch.c, spill.c */
uc_import import_options(const job *self);
failure decode_source(job *self, int number);
bool read_nine_patch(const uc_image *image, source *into, uc_reason *why);
void strip_border(uc_image *image);
bool spill_store(job *self, cel *into, const uint8_t *pixels, extent size);
bool spill_fetch(const job *self, const cel *from, uint8_t *pixels, extent size);

/* colors.c, arrange.c, render.c */
bool art_is_indexed(const job *self);
failure choose_colors(job *self);
failure arrange(job *self);
failure save_page(job *self, int number); /* page * LAYER_COUNT + layer */

/* atlas_text.c, c_text.c, map_text.c */
GString *atlas_text(const job *self, const char *page_folder);
GString *c_text(const job *self);
void put_quoted(GString *text, const char *name);
char *c_identifier(const char *name);
void put_map(GString *text, const job *self, const packed_map *packed, const char *stem);

/* publish.c */
failure open_output(job *self);
GPtrArray *listed_pages(const job *self);
GHashTable *old_page_names(const job *self);
failure open_staging(job *self);
failure stage_page(const job *self, const char *name, GBytes *bytes);
failure publish(job *self);
void close_output(job *self);

#endif
