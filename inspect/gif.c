/* Every mode fills a 4:3 monitor, and viewers ignore a GIF's aspect ratio, so each frame is scaled
 * to 640x480. A frame holds only the rectangle that has changed, in a palette of its own. */
#include "inspect/gif.h"
#include "image/output.h"
#include "inspect/raster.h"
#include "pc/host/parts.h"

#include <gif_lib.h>
#include <string.h>

enum {
    WIDTH = 640,
    HEIGHT = 480,
    /* Hundredths of a second. Browsers play anything shorter at a tenth of a second, so some frames
     * are dropped to keep the speed. */
    SHORTEST_DELAY = 2,
    LONGEST_DELAY = 60000
};

typedef uint32_t screen[HEIGHT][WIDTH]; /* 0xRRGGBB */

typedef struct area {
    int left, top, right, bottom; /* just past the last */
} area;

static uc_output output;
static GifFileType *gif;
static bool any_frame;
static double seconds; /* recorded so far */

/* A frame's delay comes before it in the file, so each is held until the next one differs. */
static screen screens[2], *held = &screens[0], *next = &screens[1];
static area held_area;
static long held_since;

static void must(int result)
{
    if (result == GIF_ERROR)
        uc_host_cannot_write(output.path);
}

/* ---- A frame's palette ---- */

enum { SLOT_BITS = 10, TAKEN = 1 << 24 };

typedef struct palette {
    GifColorType colors[256];
    int count;
    uint32_t keys[1 << SLOT_BITS]; /* a hash table of colours */
    uint8_t indices[1 << SLOT_BITS];
} palette;

/* Adds the colour if it is new. Returns -1 if there is no room. */
static int index_of(palette *table, uint32_t color, uint32_t kept_bits)
{
    uint32_t key = (color & kept_bits) | TAKEN, slot = key * 0x9E3779B1u >> (32 - SLOT_BITS);

    while (table->keys[slot] && table->keys[slot] != key)
        slot = (slot + 1) % (1 << SLOT_BITS);
    if (!table->keys[slot]) {
        if (table->count == 256)
            return -1;
        table->keys[slot] = key;
        table->indices[slot] = (uint8_t)table->count;
        table->colors[table->count++] =
            (GifColorType){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color};
    }
    return table->indices[slot];
}

static bool index_held(palette *table, uint32_t kept_bits, uint8_t *pixels)
{
    *table = (palette){0};
    for (int y = held_area.top; y < held_area.bottom; y++) {
        for (int x = held_area.left; x < held_area.right; x++) {
            int index = index_of(table, (*held)[y][x], kept_bits);

            if (index < 0)
                return false;
            *pixels++ = (uint8_t)index;
        }
    }
    return true;
}

/* ---- Frames ---- */

static long hundredths(void)
{
    return (long)(seconds * 100 + 0.5);
}

static void write_held(void)
{
    static uint8_t pixels[WIDTH * HEIGHT];
    int width = held_area.right - held_area.left, height = held_area.bottom - held_area.top;
    int delay = (int)(hundredths() - held_since);
    GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                    .DelayTime = delay < SHORTEST_DELAY ? SHORTEST_DELAY : delay,
                                    .TransparentColor = NO_TRANSPARENT_COLOR};
    GifByteType extension[4];
    palette table;

    /* Raster effects can show more than 256 colours. Then the nearest share an entry. */
    for (uint32_t bits = 0xFF; !index_held(&table, bits * 0x010101, pixels);)
        bits = bits << 1 & 0xFF;

    int depth = GifBitSize(table.count);
    ColorMapObject colors = {
        .ColorCount = 1 << depth, .BitsPerPixel = depth, .Colors = table.colors};
    must(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, (int)EGifGCBToExtension(&control, extension),
                          extension));
    must(EGifPutImageDesc(gif, held_area.left, held_area.top, width, height, false, &colors));
    must(EGifPutLine(gif, pixels, width * height));
}

static void scale(screen *to, const uc_picture *picture)
{
    int columns[WIDTH];

    for (int x = 0; x < WIDTH; x++)
        columns[x] = (2 * x + 1) * picture->width / (2 * WIDTH);
    for (int y = 0; y < HEIGHT; y++) {
        int row = (2 * y + 1) * picture->height / (2 * HEIGHT) * picture->width;

        for (int x = 0; x < WIDTH; x++) {
            const uint8_t *rgba = picture->rgba[row + columns[x]];

            (*to)[y][x] = (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
        }
    }
}

/* Its bottom is 0 if nothing has. */
static area what_has_changed(void)
{
    area changed = {WIDTH, HEIGHT, 0, 0};

    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if ((*held)[y][x] == (*next)[y][x])
                continue;
            changed.left = x < changed.left ? x : changed.left;
            changed.top = y < changed.top ? y : changed.top;
            changed.right = x < changed.right ? changed.right : x + 1;
            changed.bottom = y + 1;
        }
    }
    return changed;
}

static void take(const uc_picture *picture)
{
    screen *spare = held;
    area changed = {0, 0, WIDTH, HEIGHT};

    scale(next, picture);
    if (any_frame && hundredths() - held_since < LONGEST_DELAY)
        changed = what_has_changed();
    if (changed.bottom == 0)
        return;
    if (any_frame)
        write_held();
    any_frame = true;
    held = next;
    next = spare;
    held_area = changed;
    held_since = hundredths();
}

static void on_frame(const uc_picture *picture)
{
    if (!gif || !picture->graphics)
        return;
    if (!any_frame || hundredths() - held_since >= SHORTEST_DELAY)
        take(picture);
    seconds += uc_frame_seconds(&uc_host.card);
}

/* ---- The file ---- */

static int write_bytes(GifFileType *file, const GifByteType *bytes, int count)
{
    return (int)fwrite(bytes, 1, (size_t)count, file->UserData);
}

static void write_header(void)
{
    static const uint8_t for_ever[] = {1, 0, 0};

    EGifSetGifVersion(gif, true);
    must(EGifPutScreenDesc(gif, WIDTH, HEIGHT, 8, 0, NULL));
    must(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    must(EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0"));
    must(EGifPutExtensionBlock(gif, sizeof for_ever, for_ever));
    must(EGifPutExtensionTrailer(gif));
}

bool uc_gif_start(const char *path)
{
    static uc_observer observer = {.frame = on_frame};

    if (!uc_output_open(&output, path))
        return false;
    gif = EGifOpen(output.file, write_bytes, NULL);
    must(gif ? GIF_OK : GIF_ERROR);
    write_header();
    any_frame = false;
    seconds = 0;
    uc_host_observe(&observer);
    return true;
}

const char *uc_gif_path(void)
{
    return gif ? output.path : NULL;
}

bool uc_gif_finish(void)
{
    char path[FILENAME_MAX];

    snprintf(path, sizeof path, "%s", output.path);
    if (any_frame)
        write_held();
    must(EGifCloseFile(gif, NULL));
    gif = NULL;
    if (!any_frame)
        uc_output_discard(&output);
    else if (!uc_output_commit(&output))
        uc_host_cannot_write(path);
    return any_frame;
}
