/* Describes atlases and their pages, through the reader that games use. */
#include "atlas/format.h"
#include "image/decode.h"
#include "tools/art/describe.h"

#include <stdlib.h>
#include <string.h>

bool is_page(const uint8_t *data, size_t size)
{
    return size >= strlen(UC_PAGE_MAGIC) && !memcmp(data, UC_PAGE_MAGIC, strlen(UC_PAGE_MAGIC));
}

static uc_image decode_page(const char *path, const uint8_t *data, size_t size)
{
    uc_image image = {0};
    uc_page page;
    uc_error error;
    uc_reason why;
    size_t needed = uc_page_load(&page, data, size, NULL, 0, &error);

    if (needed && !uc_image_allocate(&image, page.width, page.height, 1, page.depth, &why))
        fail("%s: %s", path, why.text);
    if (!needed || !uc_page_load(&page, data, size, image.pixels, needed, &error))
        fail("%s: byte %u: %s", path, (unsigned)error.offset, error.cause);
    image.transparent = page.transparent;
    for (const uint8_t *rgb = page.rgb; image.palette.count < page.color_count; rgb += 3)
        image.palette.colors[image.palette.count++] = (uc_rgba){rgb[0], rgb[1], rgb[2], 255};
    return image;
}

void describe_page(const subject *file)
{
    uc_image image = decode_page(file->path, file->data, file->size);

    printf("%s: LZ4 atlas page, %dx%d, ", file->path, image.width, image.height);
    print_colors(&image);
    draw_image(file, &image);
}

static uc_image load_page(const subject *atlas, uc_name name)
{
    g_autofree char *folder = g_path_get_dirname(atlas->path);
    g_autofree char *path = g_strdup_printf("%s/%.*s", folder, name.length, name.text);
    size_t size = 0;
    uc_image image;
    uc_reason why;
    uint8_t *data = uc_read_file(path, &size, &why);

    if (data && is_page(data, size))
        image = decode_page(path, data, size);
    else if (!data || !uc_image_decode(&image, data, size, &why))
        fail("%s: %s", path, why.text);
    free(data);
    return image;
}

/* A region's transparent index need not be its page's. */
static void clear_holes(uc_rgba *to, int pitch, const uc_image *page, const uc_region *region)
{
    int width = region->rotated ? region->height : region->width;
    int height = region->rotated ? region->width : region->height;

    if (page->depth != 1 || !uc_region_inside(region, page->width, page->height))
        return;
    for (int y = region->y; y < region->y + height; y++)
        for (int x = region->x; x < region->x + width; x++)
            if (page->pixels[y * page->width + x] == region->transparent)
                to[y * pitch + x].a = 0;
}

static void paint_page(uc_rgba *to, int pitch, uc_image *page)
{
    if (page->transparent != UC_NO_INDEX)
        page->palette.colors[page->transparent].a = 0;
    for (int y = 0, at = 0; y < page->height; y++)
        for (int x = 0; x < page->width; x++, at++)
            to[y * pitch + x] = page->depth == 1 ? page->palette.colors[page->pixels[at]]
                                                 : ((uc_rgba *)page->pixels)[at];
}

/* The pages, one under another. */
static void draw_atlas(const subject *file, const uc_atlas *atlas, const uc_page_entry *entries)
{
    uc_image *pages = g_new(uc_image, (gsize)atlas->page_count);
    uc_image all = {0};
    uc_region region = {0};
    uc_reason why;

    for (int i = 0; i < atlas->page_count; i++) {
        pages[i] = load_page(file, entries[i].file);
        all.width = MAX(all.width, pages[i].width);
        all.height += pages[i].height;
        if (all.height > UC_IMAGE_SIDE_MAX)
            fail("%s: its pages are too many for one picture; inspect each by itself", file->path);
    }
    if (!uc_image_allocate(&all, all.width, all.height, 1, 4, &why))
        fail("%s: %s", file->path, why.text);

    uc_rgba *to = (uc_rgba *)all.pixels;
    bool more = uc_atlas_next(atlas, &region);

    for (int i = 0; i < atlas->page_count; i++) {
        paint_page(to, all.width, &pages[i]);
        for (; more && region.page == i; more = uc_atlas_next(atlas, &region))
            clear_holes(to, all.width, &pages[i], &region);
        to += pages[i].height * all.width;
        uc_image_free(&pages[i]);
    }
    g_free(pages);
    draw_image(file, &all);
}

static void print_name(const char *before, uc_name name)
{
    if (name.length)
        fputs(before, stdout);
    for (int i = 0; i < name.length; i++) /* a file must not steer the terminal */
        putchar(g_ascii_iscntrl(name.text[i]) ? '?' : name.text[i]);
}

static void print_insets(const char *label, uc_insets insets)
{
    printf(", %s %d %d %d %d", label, insets.left, insets.right, insets.top, insets.bottom);
}

static void print_region(const uc_region *region)
{
    print_name("  ", region->name);
    if (region->index >= 0)
        printf(" [%d]", region->index);
    printf(": %dx%d at (%d, %d)%s", region->width, region->height, region->x, region->y,
           region->rotated ? ", rotated" : "");
    if (region->width != region->full_width || region->height != region->full_height)
        printf(", trimmed from %dx%d at (%d, %d)", region->full_width, region->full_height,
               region->left, region->top);
    if (region->nine_patch) {
        print_insets("split", region->split);
        print_insets("pad", region->pad);
    }
    if (region->transparent != UC_OPAQUE)
        printf(", transparent index %d", region->transparent);
    if (region->delay)
        printf(", %d ms", region->delay);
    putchar('\n');
}

static void print_page(int number, const uc_page_entry *entry)
{
    printf("page %d", number);
    print_name(": ", entry->file);
    if (entry->width)
        printf(", %dx%d", entry->width, entry->height);
    print_name(", normals in ", entry->normal_file);
    print_name(", depths in ", entry->depth_file);
    putchar('\n');
}

static int line_at(const uint8_t *text, size_t offset)
{
    int line = 1;

    for (size_t i = 0; i < offset; i++)
        line += text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');
    return line;
}

void describe_atlas(const subject *file)
{
    uc_atlas atlas;
    uc_error error;
    uc_region region = {0};

    if (!uc_atlas_load(&atlas, file->data, file->size, &error))
        fail("%s:%d: %s; correct it, or pack it again", file->path,
             line_at(file->data, error.offset), error.cause);

    g_autofree uc_page_entry *entries = g_new(uc_page_entry, (gsize)atlas.page_count);
    bool more = uc_atlas_next(&atlas, &region);

    uc_atlas_pages(&atlas, entries, atlas.page_count);
    printf("%s: atlas, %d region%s on %d page%s\n", file->path, atlas.region_count,
           plural(atlas.region_count), atlas.page_count, plural(atlas.page_count));
    for (int i = 0; i < atlas.page_count; i++) {
        print_page(i, &entries[i]);
        for (; more && region.page == i; more = uc_atlas_next(&atlas, &region))
            print_region(&region);
    }
    if (file->png)
        draw_atlas(file, &atlas, entries);
}
