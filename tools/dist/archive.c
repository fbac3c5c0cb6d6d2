#include "tools/dist/archive.h"

#include <time.h>
#include <zip.h>

static zip_t *open_zip(const char *path, int flags)
{
    zip_t *zip = zip_open(path, flags, NULL);

    if (!zip)
        fail("%s: cannot open it; check that there is room for temporary files", path);
    return zip;
}

void archive_write(const char *zip_path, const manifest *contents)
{
    zip_t *zip = open_zip(zip_path, ZIP_CREATE | ZIP_TRUNCATE);
    time_t date = mktime(&(struct tm){.tm_year = 93, .tm_mday = 1, .tm_hour = 12, .tm_isdst = -1});

    for (guint i = 0; i < contents->names->len; i++) {
        const char *path = contents->paths->pdata[i];
        zip_source_t *source = zip_source_file(zip, path, 0, -1);

        if (!source || zip_file_add(zip, contents->names->pdata[i], source, 0) < 0)
            fail("%s: cannot zip it (%s); check that it is a file that you can read", path,
                 zip_strerror(zip));
        zip_file_set_mtime(zip, i, date, 0);
        zip_file_set_external_attributes(zip, i, 0, ZIP_OPSYS_DOS, 0);
    }
    if (zip_close(zip) != 0)
        fail("%s: cannot write it (%s); check the files and the disk", zip_path, zip_strerror(zip));
}

void archive_extract(const char *zip_path, const char *folder)
{
    zip_t *zip = open_zip(zip_path, ZIP_RDONLY | ZIP_CHECKCONS);
    zip_stat_t entry;

    for (zip_uint64_t i = 0; zip_stat_index(zip, i, 0, &entry) == 0; i++) {
        g_autofree char *path = g_build_filename(folder, entry.name, NULL);
        g_autofree char *parent = g_path_get_dirname(path), *bytes = g_malloc(entry.size + 1);
        zip_file_t *file = zip_fopen_index(zip, i, 0);

        if (!file || zip_fread(file, bytes, entry.size) != (zip_int64_t)entry.size ||
            zip_fclose(file) != 0 || g_mkdir_with_parents(parent, 0777) != 0 ||
            !g_file_set_contents(path, bytes, (gssize)entry.size, NULL))
            fail("%s: cannot unzip it; check that there is room for temporary files", path);
    }
    zip_discard(zip);
}
