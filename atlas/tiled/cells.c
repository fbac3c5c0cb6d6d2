/* A tile layer's cells, in each of Tiled's encodings. */
#include "atlas/tiled/parts.h"

#include <string.h>
#include <zlib.h>
#include <zstd.h>

static bool from_list(uint32_t *cells, size_t count, const cJSON *list)
{
    size_t done = 0;

    EACH_JSON (cell, list)
        if (done++ < count)
            cells[done - 1] = tiled_gid(cJSON_GetNumberValue(cell));
    return done == count;
}

static bool from_csv(uint32_t *cells, size_t count, const char *text)
{
    for (char *end; count > 0; count--, text = end + strspn(end, ", \t\r\n")) {
        *cells++ = tiled_gid((double)g_ascii_strtoull(text, &end, 10));
        if (end == text)
            return false;
    }
    return !*text;
}

/* zlib tells its own header from gzip's. */
static bool unzip(void *to, size_t size, guchar *from, size_t from_size)
{
    z_stream stream = {
        .next_in = from, .avail_in = (uInt)from_size, .next_out = to, .avail_out = (uInt)size};
    const bool whole =
        inflateInit2(&stream, 32 + MAX_WBITS) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;

    inflateEnd(&stream);
    return whole && stream.avail_out == 0;
}

static bool from_base64(uint32_t *cells, size_t count, const char *text, const char *compression)
{
    gsize stored;
    g_autofree guchar *bytes = g_base64_decode(text, &stored);
    const size_t size = count * sizeof *cells;
    bool whole = stored == size;

    if (g_str_equal(compression, "zstd"))
        whole = ZSTD_decompress(cells, size, bytes, stored) == size;
    else if (*compression)
        whole = unzip(cells, size, bytes, stored);
    else if (whole)
        memcpy(cells, bytes, size);
    for (size_t i = 0; i < count; i++)
        cells[i] = GUINT32_FROM_LE(cells[i]);
    return whole;
}

/* A chunk, or a whole layer. */
static bool read_part(const tiled_map *map, tiled_layer *layer, const cJSON *part)
{
    const cJSON *data = uc_json(part, "data");
    const int x = uc_json_int(part, "x") - map->left, y = uc_json_int(part, "y") - map->top;
    const int width = uc_json_int(part, "width"), height = uc_json_int(part, "height");

    if (x < 0 || y < 0 || width < 1 || height < 1 || width > map->columns - x ||
        height > map->rows - y)
        return false;

    const size_t count = (size_t)width * (size_t)height;
    g_autofree uint32_t *cells = g_new0(uint32_t, count);
    if (!cJSON_IsString(data) ? !from_list(cells, count, data)
        : g_str_equal(uc_json_text(layer->source, "encoding"), "base64")
            ? !from_base64(cells, count, data->valuestring,
                           uc_json_text(layer->source, "compression"))
            : !from_csv(cells, count, data->valuestring))
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not follow g_auto
        return false;
    for (int row = 0; row < height; row++)
        memcpy(layer->cells + (y + row) * map->columns + x, cells + row * width,
               (size_t)width * sizeof *cells);
    return true;
}

bool tiled_read_cells(const tiled_map *map, tiled_layer *layer, uc_reason *why)
{
    double left =
        (double)map->columns * map->rows; /* so that chunks cannot lie over each other for ever */
    bool whole = true;

    layer->cells = g_new0(uint32_t, (size_t)left);
    EACH_JSON (chunk, uc_json(layer->source, "chunks"))
        whole = whole &&
                (left -= (double)uc_json_int(chunk, "width") * uc_json_int(chunk, "height")) >= 0 &&
                read_part(map, layer, chunk);
    if (uc_json(layer->source, "data"))
        whole = whole && read_part(map, layer, layer->source);
    return whole ||
           uc_refuse(why, "the cells of layer \"%.40s\" are damaged; save it again from Tiled",
                     layer->name);
}
