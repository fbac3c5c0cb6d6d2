#include "difference.h"

#include "image/image.h"
#include "tools/tool.h"

#include <errno.h>
#include <string.h>

static char *save(const uc_picture *picture, const char *folder, const char *name)
{
    char *path = folder ? g_build_filename(folder, name, NULL) : g_strdup(name);

    if ((folder && g_mkdir_with_parents(folder, 0777) != 0) ||
        !uc_png_save_rgba(path, picture->rgba, picture->width, picture->height))
        fail("the pictures differ, but %s cannot be written (%s); choose another --out", path,
             g_strerror(errno));
    return path;
}

static const uint8_t *pixel_at(const uc_picture *picture, int x, int y)
{
    static const uint8_t nothing[4];

    return x < picture->width && y < picture->height ? picture->rgba[y * picture->width + x]
                                                     : nothing;
}

/* Magenta where they differ, over a dim grey of the host's picture. Returns how many do. */
static int mark(uc_picture *map, const uc_picture *host, const uc_picture *dos, int *first)
{
    int count = 0;

    map->width = MAX(host->width, dos->width);
    map->height = MAX(host->height, dos->height);
    for (int i = 0; i < map->width * map->height; i++) {
        const uint8_t *ours = pixel_at(host, i % map->width, i / map->width);
        const uint8_t *theirs = pixel_at(dos, i % map->width, i / map->width);
        const uint8_t grey = (uint8_t)((ours[0] + 2 * ours[1] + ours[2]) / 12);
        const bool differs = memcmp(ours, theirs, 4) != 0;

        memcpy(map->rgba[i],
               differs ? (uint8_t[]){0xFF, 0, 0xFF, 0xFF} : (uint8_t[]){grey, grey, grey, 0xFF}, 4);
        if (differs && count++ == 0)
            *first = i;
    }
    return count;
}

static char *describe(const uc_picture *host, const uc_picture *dos, int count, int first)
{
    if (host->graphics != dos->graphics)
        return g_strdup_printf("only %s is in a graphics mode", dos->graphics ? "DOS" : "the host");
    if (host->width != dos->width || host->height != dos->height)
        return g_strdup_printf("it is %dx%d on the host and %dx%d on DOS", host->width,
                               host->height, dos->width, dos->height);
    if (!count)
        return g_strdup("the host drew it otherwise the first time, so it is not repeatable");
    return g_strdup_printf("%d %s, the first at %d,%d", count, count == 1 ? "pixel" : "pixels",
                           first % host->width, first / host->width);
}

char *difference_report(const uc_picture *host, const uc_picture *dos, const char *folder)
{
    static uc_picture map;
    int first = 0;
    const int count = mark(&map, host, dos, &first);
    g_autofree char *how = describe(host, dos, count, first);
    g_autofree char *host_path = save(host, folder, "verify-host.png");
    g_autofree char *dos_path = save(dos, folder, "verify-dos.png");
    g_autofree char *map_path = save(&map, folder, "verify-diff.png");

    return g_strdup_printf("%s; see %s, %s and %s", how, host_path, dos_path, map_path);
}
