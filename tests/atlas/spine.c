/* Holds the .atlas that we write against a reader that we did not: TextureAtlas from Spine's
 * spine-core, by the author of libGDX's packer. */
#include "tests/atlas/packed.h"

#define READER                                                                                     \
    BINARY_DIR "/tests/atlas/node_modules/@esotericsoftware/spine-core/dist/TextureAtlas.js"

/* Spine gives an index of 0 where there is none. */
static void describe(GString *text, const uc_region *r)
{
    const uc_page_entry *page = &packed.entries[r->page];

    g_string_append_printf(text, "%.*s %d %d %.*s %d %d %d %d %d %d %d %d %d %d %d %d %d %d\n",
                           page->file.length, page->file.text, page->width, page->height,
                           r->name.length, r->name.text, MAX(r->index, 0), r->x, r->y, r->width,
                           r->height, 90 * r->rotated, r->left, r->full_height - r->height - r->top,
                           r->full_width, r->full_height, r->split.left, r->split.right,
                           r->split.top, r->split.bottom);
}

static void spine_reads_what_we_read(void **state)
{
    g_autoptr(GString) ours = g_string_new("");
    uint64_t random = test_seed();

    (void)state;
    for (int i = 0; i < 100; i++) {
        g_autofree char *path = g_strdup_printf("art/caf\xC3\xA9 %d/run_%d.png", i % 3, i);
        g_autofree char *rows = random_rows(&random, 20);

        save_indexed(path, rows);
    }
    save_indexed("art/button.9.png", "..#.../..ABC./#.DEF./#.GHI./.###..");
    save_indexed("art/lit.png", "A");
    save_indexed("art/lit#Normal.png", "N");
    save_gif("art/spin.gif", 1, 1, (gif_frame[]){{"A", .delay = 80}, {.rows = "B"}, {0}});
    pack((uc_pack_options){.format = UC_PACK_PNG, .size = 48, .trim = true, .rotate = true});
    assert_true(packed.atlas.page_count > 1);
    assert_contains(packed.text, "rotate: true");
    for (uc_region region = {0}; uc_atlas_next(&packed.atlas, &region);)
        describe(ours, &region);

    outcome theirs = run("node", SOURCE_DIR "/tests/atlas/spine.mjs", READER, ATLAS);

    assert_succeeded(theirs);
    assert_string_equal(theirs.out, ours->str);
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(spine_reads_what_we_read)};

    if (g_file_test(READER, G_FILE_TEST_EXISTS))
        return cmocka_run_group_tests(tests, NULL, NULL);
    puts("Skipped. To install Spine's reader: cmake --build " BINARY_DIR " --target spine-reader");
    return EXIT_SKIPPED;
}
