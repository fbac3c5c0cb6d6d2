/* Describes a Tiled map. */
#include "atlas/tiled/tiled.h"
#include "tools/art/describe.h"

bool is_map(const subject *file)
{
    return tiled_is_map(file->path, file->data, file->size);
}

static void print_text(const char *text)
{
    putchar('"');
    for (; *text; text++)
        putchar(g_ascii_iscntrl(*text) ? ' ' : *text);
    putchar('"');
}

/* Ends the line. */
static void print_properties(const GArray *properties)
{
    for (guint i = 0; i < properties->len; i++) {
        fputs(i ? ", " : "; ", stdout);
        print_text(g_array_index(properties, tiled_property, i).name);
        fputs(" = ", stdout);
        print_text(g_array_index(properties, tiled_property, i).text);
    }
    putchar('\n');
}

static void print_layer(const tiled_map *map, const tiled_layer *layer)
{
    static const char *const kinds[] = {"tile", "object", "image"};
    int count = 0;

    printf("  %s layer ", kinds[layer->kind]);
    print_text(layer->name);
    for (int i = 0; layer->cells && i < map->columns * map->rows; i++)
        count += layer->cells[i] != 0;
    if (layer->cells)
        printf(", %d cell%s%s", count, plural(count),
               layer->in_front ? ", in front of the sprites" : "");
    fputs(layer->visible ? "" : ", hidden", stdout);
    print_properties(layer->properties);
    for (guint i = 0; i < map->objects->len; i++) {
        const tiled_object *object = map->objects->pdata[i];

        if (object->layer != layer)
            continue;
        fputs("    ", stdout);
        print_text(object->name);
        fputs(" of type ", stdout);
        print_text(object->type);
        printf(", %dx%d at %d, %d", object->width, object->height, object->x, object->y);
        print_properties(object->properties);
    }
}

void describe_map(const subject *file)
{
    uc_reason why;
    g_autoptr(tiled_map) map = tiled_read(file->path, file->data, file->size, &why);
    uc_image image = {.transparent = UC_NO_INDEX};

    if (!map)
        fail("%s: %s", file->path, why.text);
    for (guint i = 0; i < map->files->len; i++)
        note_input(map->files->pdata[i]);
    printf("%s: Tiled map, %dx%d tiles of %dx%d", file->path, map->columns, map->rows,
           map->tile_width, map->tile_height);
    print_properties(map->properties);
    for (guint i = 0; i < map->layers->len; i++)
        print_layer(map, map->layers->pdata[i]);
    if (!file->png)
        return;
    if (!uc_image_allocate(&image, (int64_t)map->columns * map->tile_width,
                           (int64_t)map->rows * map->tile_height, 1, 4, &why))
        fail("%s: %s", file->path, why.text);
    tiled_draw(map, &(tiled_view){.width = image.width, .height = image.height},
               (uc_rgba *)image.pixels);
    draw_image(file, &image);
}
