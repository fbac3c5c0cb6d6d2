/* Lists the images in a tree, opening none of them.
 *
 * When nothing has changed this is the whole run, and most of it is asking for each file's status.
 * So the walk only gathers names, and the asking is shared among the threads. */
#include "atlas/pack/job.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

/* A folder and those above it, so that a link back up is not followed for ever. */
typedef struct trail {
    identity id;
    const struct trail *parent;
} trail;

typedef struct walk {
    job *job;
    size_t prefix;   /* the length of the folder's path, with its slash */
    identity output; /* the folder that is written to */
} walk;

enum { FILES_A_TASK = 64 };

static identity identity_of(const struct stat *status)
{
    return (identity){status->st_dev, status->st_ino};
}

static bool same(identity a, identity b)
{
    return a.device == b.device && a.inode == b.inode;
}

static gint64 nanoseconds(struct timespec time)
{
    return (gint64)((guint64)time.tv_sec * 1000000000 + (guint64)time.tv_nsec);
}

static failure read_status(int folder, input *file)
{
    struct stat status;

    if (fstatat(folder, file->relative, &status, 0))
        return fault(file->path, "%s", g_strerror(errno));
    file->id = identity_of(&status);
    file->size = status.st_size;
    file->modified = nanoseconds(status.st_mtim);
    file->changed = nanoseconds(status.st_ctim);
    return NULL;
}

/* By its name, so that a damaged image fails the run and does not just go missing. */
static input_kind kind_of(const char *name)
{
    if (uc_has_ending(name, "png pcx bmp gif"))
        return PLAIN_IMAGE;
    if (uc_has_ending(name, "aseprite ase json lbm bbm iff tga tmx tmj"))
        return NEWCOMER;
    return uc_has_ending(name, "tsx tsj tx tj tiled-project tiled-session") ? MAP_PART : STRAY;
}

/* A game's art folder is packed with no options, so it may carry its palette. */
static bool is_own_palette(const job *self, const trail *folder, const char *name)
{
    return self->to_c && !self->options.palette && !folder->parent &&
           (!g_ascii_strcasecmp(name, "palette.gpl") || !g_ascii_strcasecmp(name, "palette.pal"));
}

static failure set_palette(job *self, const char *path)
{
    input *file = &self->palette_file;

    if (file->path)
        return fault(path, "%s is a palette too; keep one", file->path);
    file->relative = file->path = g_strdup(path);
    return read_status(AT_FDCWD, file);
}

static failure scan_folder(const walk *self, const char *path, const trail *folder);

static failure scan_entry(const walk *self, const char *parent, const trail *folder,
                          const struct dirent *entry)
{
    const char *name = entry->d_name;
    g_autofree char *path = g_strconcat(parent, name, NULL);
    struct stat status = {.st_mode = S_IFREG};

    if (is_own_palette(self->job, folder, name))
        return set_palette(self->job, path);
    if (entry->d_type != DT_REG && stat(path, &status))
        return kind_of(name) == PLAIN_IMAGE || errno == EACCES
                   ? fault(path, "%s", g_strerror(errno))
                   : NULL;
    if (S_ISDIR(status.st_mode)) {
        g_autofree char *inside = g_strconcat(path, "/", NULL);

        return scan_folder(self, inside, &(trail){identity_of(&status), folder});
    }
    if (S_ISREG(status.st_mode)) {
        input found = {.kind = kind_of(name),
                       .relative = path + self->prefix,
                       .beside_output = same(folder->id, self->output)};

        found.path = g_steal_pointer(&path);
        g_array_append_val(self->job->inputs, found);
    }
    return NULL;
}

/* `path` ends in a slash. */
static failure scan_folder(const walk *self, const char *path, const trail *folder)
{
    for (const trail *above = folder->parent; above; above = above->parent)
        if (same(above->id, folder->id))
            return NULL;

    DIR *list = opendir(path);
    failure error = NULL;

    if (!list)
        return fault(path, "%s", g_strerror(errno));
    for (const struct dirent *entry; !error && (entry = readdir(list));)
        if (entry->d_name[0] != '.')
            error = scan_entry(self, path, folder, entry);
    closedir(list);
    return error;
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const input *)a)->relative, ((const input *)b)->relative);
}

/* Task 0 reads the old output, and each of the others takes a share of the inputs. */
static failure examine(job *self, int number)
{
    guint end = MIN((guint)number * FILES_A_TASK, self->inputs->len);
    failure error = NULL;

    if (number == 0) {
        self->old_pages = listed_pages(self);
        self->old_hash = hash_output(self, self->old_pages);
        return NULL;
    }
    for (guint i = (guint)(number - 1) * FILES_A_TASK; i < end && !error; i++)
        error = read_status(self->root, &g_array_index(self->inputs, input, i));
    return error;
}

/* An atlas may be written among its images, and its own pages are not art. */
static void drop_old_pages(job *self)
{
    g_autoptr(GHashTable) ours = old_page_names(self);

    for (guint i = self->inputs->len; i--;) {
        input *file = &g_array_index(self->inputs, input, i);
        const char *name = strrchr(file->path, '/') + 1;

        if (file->beside_output &&
            (g_hash_table_contains(ours, name) || g_str_equal(name, self->file))) {
            g_free(file->path);
            g_array_remove_index_fast(self->inputs, i);
        }
    }
}

static failure list_images(job *self)
{
    const char *folder = self->options.folder;
    g_autofree char *root = g_strconcat(folder, g_str_has_suffix(folder, "/") ? "" : "/", NULL);
    struct stat top, output;

    self->root = open(root, O_RDONLY | O_CLOEXEC);
    if (self->root < 0 || fstat(self->root, &top) || fstat(self->lock, &output))
        return fault(folder, "%s", g_strerror(errno));
    return scan_folder(&(walk){self, strlen(root), identity_of(&output)}, root,
                       &(trail){identity_of(&top), NULL});
}

failure scan_inputs(job *self)
{
    failure error = list_images(self);

    if (!error)
        error = run_tasks(self, UC_PACK_SCAN, 2 + (int)self->inputs->len / FILES_A_TASK, examine);
    if (self->root >= 0)
        close(self->root);
    if (error)
        return error;
    drop_old_pages(self);
    g_array_sort(self->inputs, by_path);
    return self->options.palette ? set_palette(self, self->options.palette) : NULL;
}

bool is_input(const job *self, const char *path)
{
    struct stat status;

    if (stat(path, &status))
        return false;
    for (guint i = 0; i < self->inputs->len; i++)
        if (g_array_index(self->inputs, input, i).kind != STRAY &&
            same(g_array_index(self->inputs, input, i).id, identity_of(&status)))
            return true;
    return self->palette_file.path && same(self->palette_file.id, identity_of(&status));
}
