/* What the files of the Tiled reader share. */
#ifndef UNCHAIN_ATLAS_TILED_PARTS_H
#define UNCHAIN_ATLAS_TILED_PARTS_H

#include "atlas/tiled/tiled.h"

typedef struct tiled_tileset {
    uint32_t first;
    const char *path; /* of the file that it is in */
    const cJSON *source;
    const uc_image *image;
} tiled_tileset;

/* xml.c */
cJSON *tiled_parse_xml(const char *text, size_t size, uc_reason *why);

/* map.c. A file that another names, parsed once. `*path` is valid as long as the map. */
const cJSON *tiled_open(tiled_map *map, const char *from, const char *named, const char **path,
                        uc_reason *why);

/* cells.c */
bool tiled_read_cells(const tiled_map *map, tiled_layer *layer, uc_reason *why);

/* tileset.c */
bool tiled_add_tileset(tiled_map *map, const char *path, const cJSON *entry, uc_reason *why);
void tiled_free_tile(void *tile);
bool tiled_parse_color(const char *text, uc_rgba *color);

/* objects.c */
GArray *tiled_properties(const cJSON *owner);
void tiled_inherit(GArray *properties, const GArray *from);
const char *tiled_type(const cJSON *owner);
bool tiled_add_objects(tiled_map *map, const char *path, const tiled_layer *layer, uc_reason *why);
void tiled_free_object(void *object);

static inline uint32_t tiled_gid(double number)
{
    return number >= 0 && number <= UINT32_MAX ? (uint32_t)number : TILED_GID;
}

#endif
