/* One run of the packer, and the steps that pack.c takes it through.
 *
 * Decoded pixels go straight to a spill file, and come back a page at a time. So each image is
 * decoded once, and memory holds a small record for each and only the pages being saved. */
#ifndef UNCHAIN_PACK_JOB_H
#define UNCHAIN_PACK_JOB_H

#include "atlas/pack/layout.h"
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

typedef struct input {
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
    extent cell;
    /* Once decoded: */
    bool true_color;
    char *animation; /* the name of its frames, if that is not `name` */
    extent full;
    uc_insets split, pad;
    int frame_count;
    frame *frames;
} source;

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
    GPtrArray *sources;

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

/* parallel.c. Runs the tasks on every core, and returns the failure of the lowest number. */
typedef failure (*task)(job *self, int number);
failure run_tasks(job *self, uc_pack_stage stage, int count, task run);

/* scan.c */
failure scan_inputs(job *self);
bool is_input(const job *self, const char *path);

/* stamp.c */
char *hash_output(const job *self, const GPtrArray *pages);
bool stamp_is_current(const job *self);
void wait_for_clock(const job *self);
void write_stamp(const job *self);

/* names.c */
failure name_sources(job *self);
const char *frame_name(const frame *self);
const char *name_flaw(const char *name); /* why .atlas cannot hold it, or NULL */
char *page_name(const job *self, uc_pack_format format, int page, int layer_number);

/* decode.c, ninepatch.c, spill.c */
failure decode_source(job *self, int number);
bool read_nine_patch(const uc_image *image, source *into, uc_reason *why);
void strip_border(uc_image *image);
bool spill_store(job *self, cel *into, const uint8_t *pixels, extent size);
bool spill_fetch(const job *self, const cel *from, uint8_t *pixels, extent size);

/* colors.c, arrange.c, render.c */
failure choose_colors(job *self);
failure arrange(job *self);
failure save_page(job *self, int number); /* page * LAYER_COUNT + layer */

/* atlas_text.c, c_text.c */
GString *atlas_text(const job *self, const char *page_folder);
GString *c_text(const job *self);

/* publish.c */
failure open_output(job *self);
GPtrArray *listed_pages(const job *self);
GHashTable *old_page_names(const job *self);
failure open_staging(job *self);
failure stage_page(const job *self, const char *name, GBytes *bytes);
failure publish(job *self);
void close_output(job *self);

#endif
