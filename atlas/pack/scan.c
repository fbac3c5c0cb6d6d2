/* Lists the images in a tree, opening none of them. */
#include "atlas/pack/job.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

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
    size_t prefix;    /* the length of the folder's path, with its slash */
    identity output;  /* the folder that is written to */
    GHashTable *ours; /* the old pages there, which are not art */
} walk;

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

static input input_of(char *path, size_t prefix, const struct stat *status)
{
    return (input){path,
                   path + prefix,
                   identity_of(status),
                   status->st_size,
                   nanoseconds(status->st_mtim),
                   nanoseconds(status->st_ctim)};
}

/* By its name, so that a damaged image fails the run and does not just go missing. */
static bool is_image(const char *name)
{
    const char *dot = strrchr(name, '.');

    return dot && (!g_ascii_strcasecmp(dot, ".png") || !g_ascii_strcasecmp(dot, ".pcx") ||
                   !g_ascii_strcasecmp(dot, ".bmp") || !g_ascii_strcasecmp(dot, ".gif"));
}

/* A game's art folder is packed with no options, so it may carry its palette. */
static bool is_own_palette(const job *self, const trail *folder, const char *name)
{
    return self->to_c && !self->options.palette && !folder->parent &&
           (!g_ascii_strcasecmp(name, "palette.gpl") || !g_ascii_strcasecmp(name, "palette.pal"));
}

static failure set_palette(job *self, const char *path)
{
    struct stat status;

    if (self->palette_file.path)
        return fault(path, "%s is a palette too; keep one", self->palette_file.path);
    if (stat(path, &status))
        return fault(path, "%s", g_strerror(errno));
    self->palette_file = input_of(g_strdup(path), 0, &status);
    return NULL;
}

static failure scan_folder(const walk *self, const char *path, const trail *folder);

static failure scan_entry(const walk *self, DIR *list, const char *parent, const trail *folder,
                          const char *name)
{
    g_autofree char *path = g_strconcat(parent, name, NULL);
    struct stat status;

    if (is_own_palette(self->job, folder, name))
        return set_palette(self->job, path);
    if (fstatat(dirfd(list), name, &status, 0))
        return is_image(name) || errno == EACCES ? fault(path, "%s", g_strerror(errno)) : NULL;
    if (S_ISDIR(status.st_mode)) {
        g_autofree char *inside = g_strconcat(path, "/", NULL);

        return scan_folder(self, inside, &(trail){identity_of(&status), folder});
    }
    if (S_ISREG(status.st_mode) && is_image(name) &&
        !(same(folder->id, self->output) && g_hash_table_contains(self->ours, name))) {
        input found = input_of(g_steal_pointer(&path), self->prefix, &status);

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
            error = scan_entry(self, list, path, folder, entry->d_name);
    closedir(list);
    return error;
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const input *)a)->relative, ((const input *)b)->relative);
}

failure scan_inputs(job *self)
{
    const char *folder = self->options.folder;
    g_autofree char *root = g_strconcat(folder, g_str_has_suffix(folder, "/") ? "" : "/", NULL);
    g_autoptr(GHashTable) ours = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    struct stat top, output;
    failure error;

    if (stat(root, &top) || fstat(self->lock, &output))
        return fault(folder, "%s", g_strerror(errno));
    for (guint i = 0; i < self->old_pages->len; i++)
        g_hash_table_add(ours, g_path_get_basename(self->old_pages->pdata[i]));
    if ((error = scan_folder(&(walk){self, strlen(root), identity_of(&output), ours}, root,
                             &(trail){identity_of(&top), NULL})))
        return error;
    if (!self->inputs->len)
        return fault(folder, "it holds no images; put PNG, BMP, PCX or GIF files in it");
    g_array_sort(self->inputs, by_path);
    return self->options.palette ? set_palette(self, self->options.palette) : NULL;
}

bool is_input(const job *self, const char *path)
{
    struct stat status;

    if (stat(path, &status))
        return false;
    for (guint i = 0; i < self->inputs->len; i++)
        if (same(g_array_index(self->inputs, input, i).id, identity_of(&status)))
            return true;
    return self->palette_file.path && same(self->palette_file.id, identity_of(&status));
}
