/* Change detection. A hidden file beside the output holds two hashes: one of the options and of
 * each input's name, size, inode and times, and one of the bytes of the output itself.
 *
 * The time of a file's last change of status cannot be set back, so an edit is noticed even if it
 * keeps the size and restores the time of modification. */
#include "atlas/pack/job.h"

#include <glib/gstdio.h>
#include <inttypes.h>
#include <string.h>

#define STAMP_MAGIC "unchain pack stamp 1 "

static void add_text(XXH3_state_t *hash, const char *text)
{
    XXH3_128bits_update(hash, text, strlen(text) + 1);
}

static void add_options(XXH3_state_t *hash, const uc_pack_options *o)
{
    const int values[] = {
        (int)o->format,    (int)o->layout,
        o->size,           o->padding,
        o->trim,           o->rotate,
        o->nearest,        o->remap,
        o->keyed,          o->key,
        o->cell_width,     o->cell_height,
        o->margin,         o->spacing,
        o->keyed_by_color, o->key_color[0] << 16 | o->key_color[1] << 8 | o->key_color[2]};

    add_text(hash, UNCHAIN_VERSION);
    XXH3_128bits_update(hash, values, sizeof values);
}

static void add_input(XXH3_state_t *hash, const input *file)
{
    const gint64 values[] = {(gint64)file->id.inode, file->size, file->modified, file->changed};

    XXH3_128bits_update(hash, values, sizeof values);
}

/* A file that is missing adds nothing, which is change enough. */
static void add_output(XXH3_state_t *hash, const job *self, const char *name)
{
    g_autofree char *path = g_build_filename(self->folder, name, NULL);
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : NULL;
    char block[1 << 16];

    if (!file)
        return;
    while (!feof(file) && !ferror(file))
        XXH3_128bits_update(hash, block, fread(block, 1, sizeof block, file));
    fclose(file);
}

static XXH3_state_t *begin_hash(void)
{
    XXH3_state_t *hash = XXH3_createState();

    if (!hash)
        g_error("out of memory");
    XXH3_128bits_reset(hash);
    return hash;
}

static char *end_hash(XXH3_state_t *hash)
{
    XXH128_hash_t sum = XXH3_128bits_digest(hash);

    XXH3_freeState(hash);
    return g_strdup_printf("%016" PRIx64 "%016" PRIx64, sum.high64, sum.low64);
}

char *hash_output(const job *self, const GPtrArray *pages)
{
    XXH3_state_t *hash = begin_hash();

    add_output(hash, self, self->file);
    for (guint i = 0; i < pages->len; i++)
        add_output(hash, self, pages->pdata[i]);
    return end_hash(hash);
}

static char *stamp_of(const job *self, const char *output_hash)
{
    XXH3_state_t *hash = begin_hash();

    add_options(hash, &self->options);
    add_input(hash, &self->palette_file);
    for (guint i = 0; i < self->inputs->len; i++) {
        if (g_array_index(self->inputs, input, i).kind == STRAY)
            continue;
        add_text(hash, g_array_index(self->inputs, input, i).relative);
        add_input(hash, &g_array_index(self->inputs, input, i));
    }

    g_autofree char *input_hash = end_hash(hash);

    return g_strconcat(STAMP_MAGIC, input_hash, " ", output_hash, "\n", NULL);
}

static char *stamp_path(const job *self)
{
    return g_strconcat(self->folder, "/.", self->file, ".stamp", NULL);
}

bool stamp_is_current(const job *self)
{
    g_autofree char *path = stamp_path(self);
    g_autofree char *old = NULL;
    g_autofree char *now = stamp_of(self, self->old_hash);

    return g_file_get_contents(path, &old, NULL, NULL) && !strcmp(old, now);
}

gint64 stamp_time(const job *self)
{
    g_autofree char *path = stamp_path(self);
    GStatBuf status;

    return g_stat(path, &status) == 0 ? status.st_mtime * G_GINT64_CONSTANT(1000000000) : 0;
}

/* The atlas is already in place, so a stamp that is lost or torn costs only a needless run. */
void write_stamp(const job *self)
{
    g_autoptr(GPtrArray) pages = listed_pages(self);
    g_autofree char *path = stamp_path(self);
    g_autofree char *output_hash = hash_output(self, pages);
    g_autofree char *stamp = stamp_of(self, output_hash);
    FILE *file = fopen(path, "w");

    if (file) {
        fputs(stamp, file);
        fclose(file);
    }
}

/* File times move in ticks, and a second edit within one tick would leave them as they were. So
 * nothing is read until the newest file's tick has passed. */
void wait_for_clock(const job *self)
{
    enum { FINE_TICK = 20000, FAT_TICK = 2 * G_USEC_PER_SEC };
    gint64 newest = self->palette_file.changed;

    for (guint i = 0; i < self->inputs->len; i++)
        newest = MAX(newest, g_array_index(self->inputs, input, i).changed);

    gint64 tick = newest % 1000000000 ? FINE_TICK : FAT_TICK;
    gint64 wait = newest / 1000 + tick - g_get_real_time();

    if (wait > 0)
        g_usleep((gulong)MIN(wait, tick));
}
