/* Tiled's maps, read whole: XML or JSON, with their tilesets and templates. Host only.
 *
 * XML is first turned into the tree that Tiled would have saved as JSON, so one reader serves both.
 */
#ifndef UNCHAIN_ATLAS_TILED_H
#define UNCHAIN_ATLAS_TILED_H

#include "image/json.h"

#define TILED_FLIP_X        0x80000000u
#define TILED_FLIP_Y        0x40000000u
#define TILED_FLIP_DIAGONAL 0x20000000u
#define TILED_GID           0x0FFFFFFFu

enum {
    TILED_SIDE_MAX = 16368,
    TILED_CELLS_MAX = 16 << 20 /* in all its layers */,
    TILED_PROPERTIES_MAX = 1024 /* of one thing, with those that it inherits */,
    TILED_BLOCK = 16
};

/* A bool is "true" or "false". A member of a class or a list is called "name.member" or "name.0".
 */
typedef struct tiled_property {
    char *name, *text;
} tiled_property;

typedef struct tiled_step {
    uint32_t gid;
    int milliseconds;
} tiled_step;

typedef struct tiled_tile {
    const uc_image *image; /* RGBA; or NULL, if it has no picture */
    int x, y, width, height;
    int offset_x, offset_y;
    int anchor_x, anchor_y; /* where in an object its place is, in halves of its size */
    const char *type;
    bool has_shape; /* from the collision editor */
    GArray *properties, *steps;
} tiled_tile;

typedef struct tiled_layer {
    enum { TILED_TILES, TILED_OBJECTS, TILED_IMAGE } kind;
    const char *name;
    bool visible, in_front, has_effects; /* the last is a tint, a blend mode or parallax */
    int opacity, offset_x, offset_y;
    GArray *properties;
    uint32_t *cells; /* the map's columns by its rows */
    const cJSON *source;
} tiled_layer;

typedef struct tiled_object {
    const char *name, *type;
    const tiled_layer *layer;
    uint32_t gid;
    int x, y, width, height; /* round it, from the map's top left */
    GArray *points;          /* of a polygon or a line: x and y in turn, as ints */
    GArray *properties;      /* its own, and then its template's, tile's and layer's */
} tiled_object;

typedef struct tiled_map {
    int tile_width, tile_height;
    int left, top, columns, rows; /* in cells; only an infinite map begins elsewhere than at 0 */
    uc_rgba background;
    bool stretches; /* a tileset asks to be drawn at the size of the grid */
    GArray *properties;
    GPtrArray *layers, *objects; /* from the bottom up, with groups undone */
    GPtrArray *files;            /* the paths of all else that was read */

    /* Private. */
    GHashTable *trees, *images, *tiles; /* by path, by path and key, and by GID */
    GArray *tilesets;
    bool from_right, from_bottom;
    int reach; /* the furthest that a tile strays from its cell */
} tiled_map;

/* Whether the file, by its name and its text, is a map; or a tileset or template, for maps to use.
 */
bool tiled_is_map(const char *path, const uint8_t *data, size_t size);
bool tiled_is_part(const char *path, const uint8_t *data, size_t size);

tiled_map *tiled_read(const char *path, const uint8_t *data, size_t size, uc_reason *why);
void tiled_free(tiled_map *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(tiled_map, tiled_free)

/* NULL if no tileset has it. The flips in the GID do not count. */
const tiled_tile *tiled_tile_of(tiled_map *map, uint32_t gid);

/* NULL if there is none of that name, in any case, and with - or _ or neither between its words. */
const char *tiled_property_of(const GArray *properties, const char *name);
bool tiled_same_word(const char *text, const char *word);

/* ---- Drawing, in RGBA ---- */

typedef struct tiled_view {
    int x, y, width, height;
    uint32_t time;       /* in milliseconds */
    bool front_only;     /* or all the visible tile layers */
    GPtrArray *animated; /* unless NULL, gains each animated tile that was drawn */
} tiled_view;

/* Over what `pixels` already has. */
void tiled_draw(tiled_map *map, const tiled_view *view, uc_rgba *pixels);

/* A frame for each step of a tile, with the flips in its GID. */
bool tiled_draw_tile(tiled_map *map, uint32_t gid, uc_image *image, uc_reason *why);

/* ---- Compiling ---- */

/* The picture, cut into distinct blocks of 16 pixels a side. */
typedef struct tiled_blocks {
    int columns, rows;
    uc_image image; /* a frame for each: the opaque ones, commonest first, and then the fronts */
    int opaque_count;
    GArray *cells;  /* of guint16: a block, or opaque_count plus a reel's place in `reels` */
    GArray *fronts; /* of guint16, for each opaque block: the block of its part in front, or 0 */
    GArray *reels;  /* of guint16: a period; then ends and blocks, in pairs, up to that */
} tiled_blocks;

bool tiled_cut(tiled_map *map, tiled_blocks *into, uc_reason *why);
void tiled_blocks_free(tiled_blocks *blocks);

#endif
