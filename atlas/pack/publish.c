/* Replaces an atlas and its pages so that, at every moment, the atlas names one whole set.
 *
 * Only a rename is atomic, and pages keep their names from run to run. So everything is first
 * written in a staging folder, each page under two names. Then:
 *
 *   1. An interim atlas, which names the staged pages, replaces the old one.
 *   2. Each page's second name is renamed over the old page, which nothing names any more.
 *   3. The true atlas replaces the interim one, and the staging folder goes.
 *
 * A kill before 1 leaves the old atlas, and one after it the new. The next run tidies up. */
#include "atlas/pack/job.h"
#include "image/output.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define STAGING_TAIL ".new-"
#define SECOND_NAME  ".move"

static void add_name(GPtrArray *names, uc_name name)
{
    if (name.length)
        g_ptr_array_add(names, g_strndup(name.text, (gsize)name.length));
}

GPtrArray *listed_pages(const job *self)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *text = NULL;
    gsize size;
    uc_atlas atlas;

    if (self->to_c || !g_file_get_contents(self->options.output, &text, &size, NULL) ||
        !uc_atlas_load(&atlas, text, size, NULL))
        return names;

    g_autofree uc_page_entry *pages = g_new(uc_page_entry, (gsize)atlas.page_count);

    uc_atlas_pages(&atlas, pages, atlas.page_count);
    for (int i = 0; i < atlas.page_count; i++) {
        add_name(names, pages[i].file);
        add_name(names, pages[i].normal_file);
        add_name(names, pages[i].depth_file);
    }
    return names;
}

/* Without the staging folder that an interim atlas puts before them. */
GHashTable *old_page_names(const job *self)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < self->old_pages->len; i++)
        g_hash_table_add(names, g_path_get_basename(self->old_pages->pdata[i]));
    return names;
}

failure open_output(job *self)
{
    const char *path = self->options.output, *dot, *flaw;
    struct stat old;

    if (g_str_has_suffix(path, "/") || (stat(path, &old) == 0 && !S_ISREG(old.st_mode)))
        return fault(path, "the output must be a plain file, such as game.atlas or art.h");
    self->folder = g_path_get_dirname(path);
    self->file = g_path_get_basename(path);
    dot = strrchr(self->file, '.');
    self->stem = dot ? g_strndup(self->file, (gsize)(dot - self->file)) : g_strdup(self->file);
    if (!self->to_c && (flaw = name_flaw(*self->stem ? self->file : "")))
        return fault(path, "an atlas cannot hold a page name that %s; choose another", flaw);
    if (g_mkdir_with_parents(self->folder, 0777) ||
        (self->lock = open(self->folder, O_RDONLY | O_CLOEXEC)) < 0)
        return write_fault(self);
    /* Where a file system has no locks, runs are not kept apart, but one alone still works. */
    while (flock(self->lock, LOCK_EX) && errno == EINTR)
        continue;
    return NULL;
}

static char *staged(const job *self, const char *name, const char *tail)
{
    return g_strconcat(self->staging, "/", name, tail, NULL);
}

failure open_staging(job *self)
{
    self->staging = g_strconcat(self->folder, "/.", self->file, STAGING_TAIL "XXXXXX", NULL);
    if (!g_mkdtemp_full(self->staging, 0777)) {
        failure error = write_fault(self);

        g_clear_pointer(&self->staging, g_free);
        return error;
    }

    uc_output_note(self->staging, true);

    g_autofree char *spill = staged(self, ".spill", "");

    self->spill = open(spill, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    return self->spill < 0 || unlink(spill) ? write_fault(self) : NULL;
}

static bool stage(const job *self, const char *name, const char *tail, const void *data,
                  size_t size)
{
    g_autofree char *path = staged(self, name, tail);
    FILE *file = fopen(path, "wb");

    if (!file)
        return false;

    bool written = fwrite(data, 1, size, file) == size;

    return fclose(file) == 0 && written;
}

failure stage_page(const job *self, const char *name, GBytes *bytes)
{
    g_autofree char *first = staged(self, name, "");
    g_autofree char *second = staged(self, name, SECOND_NAME);
    gsize size;
    const void *data = g_bytes_get_data(bytes, &size);

    if (stage(self, name, "", data, size) && /* FAT has no links, so there it is written twice */
        (link(first, second) == 0 || stage(self, name, SECOND_NAME, data, size)))
        return NULL;
    return write_fault(self);
}

static bool stage_text(const job *self, const char *tail, GString *made)
{
    g_autoptr(GString) text = made;

    return stage(self, self->file, tail, text->str, text->len);
}

static bool move_out(const job *self, const char *name, const char *tail)
{
    g_autofree char *from = staged(self, name, tail);
    g_autofree char *to = g_build_filename(self->folder, name, NULL);

    return rename(from, to) == 0;
}

static GPtrArray *new_pages(const job *self)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

    for (int page = 0; !self->to_c && page < (int)self->pages->len; page++)
        for (int i = 0; i < LAYER_COUNT; i++)
            if (self->layers[i].depth)
                g_ptr_array_add(names, page_name(self, self->options.format, page, i));
    return names;
}

static failure check_target(const job *self, const char *name, bool is_page)
{
    g_autofree char *path = g_build_filename(self->folder, name, NULL);

    if (is_input(self, path))
        return fault(path, "the output would replace this input; choose another name or folder");
    if (is_page && (g_file_test(path, G_FILE_TEST_IS_DIR) || !strcmp(name, self->file)))
        return fault(path, "a page needs this name; end the output's in .atlas, or choose another");

    g_autoptr(GHashTable) ours = old_page_names(self);
    if (is_page && self->options.format == UC_PACK_PNG && g_file_test(path, G_FILE_TEST_EXISTS) &&
        !g_hash_table_contains(ours, name))
        return fault(path,
                     "a page would replace this picture; move it, or name the atlas otherwise");
    return NULL;
}

/* Only under a name that we would have given it: the old atlas may be another packer's. */
static void remove_old_pages(const job *self, const GPtrArray *kept)
{
    g_autoptr(GHashTable) old = old_page_names(self);

    for (guint i = 0; i < kept->len; i++)
        g_hash_table_remove(old, kept->pdata[i]);
    for (int i = 0; g_hash_table_size(old) && i < (int)self->old_pages->len * LAYER_COUNT; i++) {
        for (uc_pack_format format = UC_PACK_LZ4; format <= UC_PACK_PNG; format++) {
            g_autofree char *name = page_name(self, format, i / LAYER_COUNT, i % LAYER_COUNT);

            if (g_hash_table_remove(old, name))
                unlinkat(self->lock, name, 0);
        }
    }
}

static bool replace_atlas(job *self, const GPtrArray *pages)
{
    g_autofree char *interim = g_strconcat(strrchr(self->staging, '/') + 1, "/", NULL);

    uc_output_note(self->staging, false);
    if (!stage_text(self, ".interim", atlas_text(self, interim)) ||
        !stage_text(self, ".final", atlas_text(self, "")) ||
        !move_out(self, self->file, ".interim"))
        return false;
    self->staging_in_use = true;
    remove_old_pages(self, pages);
    for (guint i = 0; i < pages->len; i++)
        if (!move_out(self, pages->pdata[i], SECOND_NAME))
            return false;
    self->staging_in_use = !move_out(self, self->file, ".final");
    return !self->staging_in_use;
}

static void remove_folder(const char *path)
{
    g_autoptr(GDir) list = g_dir_open(path, 0, NULL);

    for (const char *name; list && (name = g_dir_read_name(list));) {
        g_autofree char *file = g_build_filename(path, name, NULL);

        unlink(file);
    }
    rmdir(path);
}

/* Ours, and any that a killed run left. */
static void remove_staging_folders(const job *self)
{
    const char *own = strrchr(self->staging, '/') + 1;
    size_t length = strlen(own);
    g_autoptr(GDir) list = g_dir_open(self->folder, 0, NULL);

    for (const char *name; list && (name = g_dir_read_name(list));) {
        g_autofree char *path = g_build_filename(self->folder, name, NULL);

        if (strlen(name) == length && !strncmp(name, own, length - strlen("XXXXXX")) &&
            !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            remove_folder(path);
    }
}

failure publish(job *self)
{
    g_autoptr(GPtrArray) pages = new_pages(self);
    failure error = check_target(self, self->file, false);

    for (guint i = 0; !error && i < pages->len; i++)
        error = check_target(self, pages->pdata[i], true);
    if (error)
        return error;
    if (self->to_c ? !stage_text(self, "", c_text(self)) || !move_out(self, self->file, "")
                   : !replace_atlas(self, pages))
        return write_fault(self);
    remove_staging_folders(self);
    return NULL;
}

void close_output(job *self)
{
    if (self->staging && !self->staging_in_use)
        remove_folder(self->staging);
    if (self->spill >= 0)
        close(self->spill);
    if (self->lock >= 0)
        close(self->lock);
    g_clear_pointer(&self->old_pages, g_ptr_array_unref);
    g_free(self->old_hash);
    g_free(self->staging);
    g_free(self->folder);
    g_free(self->file);
    g_free(self->stem);
}
