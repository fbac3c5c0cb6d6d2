/* Reads a file, and hands it to the decoder that its first bytes name. */
#include "image/decode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* The largest image, in four bytes a pixel, with room to spare. */
enum { FILE_SIZE_MAX = 1536 << 20 };

static bool is_png(const uint8_t *data, size_t size)
{
    return size >= 8 && !memcmp(data, "\x89PNG\r\n\x1A\n", 8);
}

static bool is_gif(const uint8_t *data, size_t size)
{
    return size >= 6 && (!memcmp(data, "GIF87a", 6) || !memcmp(data, "GIF89a", 6));
}

/* Text can begin with "BM" too, but cannot go on to give a header a small size. */
static bool is_bmp(const uint8_t *data, size_t size)
{
    return size >= 18 && !memcmp(data, "BM", 2) && uc_le32(data + 14) >= 12 &&
           uc_le32(data + 14) <= 124;
}

/* A maker's byte, a version, an encoding and the bits in a pixel are all the magic that it has. */
static bool is_pcx(const uint8_t *data, size_t size)
{
    return size >= 4 && data[0] == 10 && data[1] <= 5 && data[2] <= 1 &&
           (data[3] == 1 || data[3] == 2 || data[3] == 4 || data[3] == 8);
}

static bool is_lbm(const uint8_t *data, size_t size)
{
    return size >= 12 && !memcmp(data, "FORM", 4) &&
           (!memcmp(data + 8, "ILBM", 4) || !memcmp(data + 8, "PBM ", 4));
}

/* The first frame has a magic of its own. */
static bool is_aseprite(const uint8_t *data, size_t size)
{
    return size >= 134 && uc_le16(data + 4) == 0xA5E0 && uc_le16(data + 132) == 0xF1FA;
}

static const struct format {
    const char *name;
    bool (*claims)(const uint8_t *data, size_t size);
    bool (*decode)(uc_image *image, const uint8_t *data, size_t size, uc_reason *why);
} formats[] = {{"PNG", is_png, uc_png_decode},
               {"GIF", is_gif, uc_gif_decode},
               {"BMP", is_bmp, uc_bmp_decode},
               {"LBM", is_lbm, uc_lbm_decode},
               {"Aseprite", is_aseprite, uc_aseprite_decode},
               {"PCX", is_pcx, uc_pcx_decode},
               {0}};

static const struct format *format_of(const uint8_t *data, size_t size)
{
    const struct format *format = formats;

    while (format->name && !format->claims(data, size))
        format++;
    return format;
}

const char *uc_image_format(const void *data, size_t size)
{
    return format_of(data, size)->name;
}

bool uc_has_ending(const char *path, const char *endings)
{
    const char *dot = strrchr(path, '.');

    for (size_t length; dot && (length = strcspn(endings, " "));
         endings += length + (endings[length] == ' '))
        if (strlen(dot + 1) == length && strncasecmp(dot + 1, endings, length) == 0)
            return true;
    return false;
}

static bool decode(uc_image *image, const char *path, const uint8_t *data, size_t size,
                   uc_reason *why)
{
    const struct format *format = format_of(data, size);

    if (uc_has_ending(path, "tga") && (!format->name || format->claims == is_pcx))
        return image->format = "TGA", uc_tga_decode(image, data, size, why);
    if (format->name)
        return image->format = format->name, format->decode(image, data, size, why);
    if (uc_has_ending(path, "json"))
        return image->format = "Aseprite JSON", uc_sheet_decode(image, path, data, size, why);
    return uc_refuse(why, "not a PNG, BMP, PCX, GIF, LBM, TGA or Aseprite image; export it as one");
}

bool uc_image_decode_named(uc_image *image, const char *path, const void *data, size_t size,
                           uc_reason *why)
{
    *image = (uc_image){.transparent = UC_NO_INDEX};
    if (decode(image, path, data, size, why) && uc_image_check_indices(image, why)) {
        uc_palette_cover(&image->palette, image->transparent);
        return true;
    }
    uc_image_free(image);
    return false;
}

bool uc_image_decode(uc_image *image, const void *data, size_t size, uc_reason *why)
{
    return uc_image_decode_named(image, "", data, size, why);
}

static uint8_t *read_all(FILE *file, size_t *size, uc_reason *why)
{
    struct stat status;
    uint8_t *data = NULL;

    if (fstat(fileno(file), &status) || !S_ISREG(status.st_mode))
        uc_refuse(why, "not a plain file");
    else if (status.st_size > FILE_SIZE_MAX)
        uc_refuse(why, "past the limit of %d MiB a file; split it", FILE_SIZE_MAX >> 20);
    else if (!(data = malloc((size_t)status.st_size + 1)))
        uc_refuse(why, "out of memory");
    else
        *size = fread(data, 1, (size_t)status.st_size, file);
    if (!ferror(file))
        return data;
    uc_refuse(why, "%s", strerror(errno));
    free(data);
    return NULL;
}

uint8_t *uc_read_file(const char *path, size_t *size, uc_reason *why)
{
    FILE *file = fopen(path, "rb");

    if (!file) {
        uc_refuse(why, "%s", strerror(errno));
        return NULL;
    }
    setvbuf(file, NULL, _IONBF, 0);

    uint8_t *data = read_all(file, size, why);

    fclose(file);
    return data;
}

bool uc_image_load(uc_image *image, const char *path, uc_reason *why)
{
    size_t size = 0;
    uint8_t *data = uc_read_file(path, &size, why);

    *image = (uc_image){.transparent = UC_NO_INDEX};

    bool loaded = data && uc_image_decode_named(image, path, data, size, why);

    free(data);
    return loaded;
}
