/* The reader, on .atlas text that the packer did not write. */
#include "tests/atlas/packed.h"

#include <string.h>

static const char old_syntax[] =
    "\none.png\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\n"
    "hero/run\n  rotate: true\n  xy: 4, 5\n  size: 2, 3\n"
    "  split: 1, 0, 2, 0\n  orig: 8, 8\n  offset: 1, 4\n  index: 10\n"
    "\ntwo.png\nsize: 16,16\nformat: RGBA8888\n"
    "hero/run\n  rotate: false\n  xy: 0, 0\n  size: 7, 6\n"
    "  orig: 7, 6\n  offset: 0, 0\n  index: 2\n";

static const char new_syntax[] = "made by: anyone\none.png\npma:false\n"
                                 "hero/run\nindex:10\noffsets:1,4,8,8\nhotspot:3,3\nrotate:90\n"
                                 "split:1,0,2,0\nbounds:4,5,2,3\n"
                                 "\n\ntwo.png\n\tsize : 16 , 16\nhero/run\nBounds:0,0,7,6\nindex:2";

static uc_atlas load(const char *text)
{
    uc_atlas atlas;
    uc_error error;

    if (!uc_atlas_load(&atlas, text, strlen(text), &error))
        fail_msg("byte %u: %s", error.offset, error.cause);
    return atlas;
}

static void assert_reads_right(const char *text)
{
    uc_atlas atlas = load(text);
    uc_page_entry pages[2];
    uc_region frames[2], *late = &frames[1];

    assert_int_equal(atlas.page_count, 2);
    uc_atlas_pages(&atlas, pages, 2);
    assert_int_equal(pages[0].file.length, 7);
    assert_memory_equal(pages[1].file.text, "two.png", 7);
    assert_true(pages[0].width == 0 && pages[1].width == 16);
    assert_int_equal(uc_atlas_frames(&atlas, "hero/run", frames, 2), 2);
    assert_true(frames->index == 2 && frames->page == 1 && !frames->rotated && !frames->nine_patch);
    assert_true(frames->full_width == 7 && frames->full_height == 6 && frames->top == 0);
    assert_true(late->index == 10 && late->page == 0 && late->rotated && late->nine_patch);
    assert_true(late->x == 4 && late->y == 5 && late->width == 2 && late->height == 3);
    assert_true(late->left == 1 && late->top == 1 && late->full_width == 8);
    assert_memory_equal(&late->pad, (&(uc_insets){1, 0, 2, 0}), sizeof late->pad);
    assert_int_equal(late->transparent, UC_OPAQUE);
    assert_false(uc_atlas_find(&atlas, "hero", frames));
}

static void both_syntaxes_read_alike_with_any_line_ends(void **state)
{
    static const char *const ends[] = {"\n", "\r\n", "\r", " \t\n"};

    (void)state;
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(ends); i++) {
        g_autoptr(GString) text = g_string_new(i % 2 ? old_syntax : new_syntax);

        g_string_replace(text, "\n", ends[i / 2], 0);
        assert_reads_right(text->str);
        assert_reads_right(g_string_prepend(text, "\xEF\xBB\xBF")->str);
    }
}

static void frames_come_in_order_whatever_the_capacity(void **state)
{
    static const int32_t order[] = {0, 2, 10, INT32_MAX, -1};
    uc_atlas atlas =
        load("p\na\na\nindex:10\nb\nindex:1\na\nindex:2147483647\na\nindex:0\na\nindex:2");

    (void)state;
    for (int capacity = 0; capacity <= 5; capacity++) {
        g_autofree uc_region *frames = g_new(uc_region, (gsize)capacity);

        assert_int_equal(uc_atlas_frames(&atlas, "a", frames, capacity), 5);
        for (int i = 0; i < capacity; i++)
            assert_int_equal(frames[i].index, order[i]);
    }
}

static void assert_bad(const char *text, uint32_t offset, const char *cause)
{
    uc_atlas atlas;
    uc_region region = {0};
    uc_error error;

    assert_false(uc_atlas_load(&atlas, text, strlen(text), &error));
    assert_contains(error.cause, cause);
    assert_int_equal(error.offset, offset);
    assert_false(uc_atlas_next(&atlas, &region));
}

static void faults_are_named_with_their_place(void **state)
{
    g_autofree char *endless = g_strnfill(10000, 'a');

    (void)state;
    assert_bad("", 0, "no pages");
    assert_bad("p\na\nbounds:1,2,3\n", 4, "wrong count");
    assert_bad("p\na\nbounds:1,2,3,4,5\n", 4, "wrong count");
    assert_bad("p\na\nxy:1.5,2\n", 4, "wrong count");
    assert_bad("p\na\nsize:-1,2\n", 4, "out of range");
    assert_bad("p\na\nindex:2147483648\n", 4, "out of range");
    assert_bad("p\na\nrotate:180\n", 4, "rotation");
    assert_bad("p\na\n\nxy:1,1\n", 5, "blank line");
    assert_bad("p\nsize:4,2\na\nbounds:0,0,4,2\nrotate:true\n", 11, "outside its page");
    assert_bad(endless, 0, "too long");
}

static void what_loads_can_be_walked(void **state)
{
    uint64_t random = test_seed();

    (void)state;
    for (int round = 0; round < 10000; round++) {
        const char *text = round % 2 ? old_syntax : new_syntax;
        g_autoptr(GBytes) bytes = damaged(text, strlen(text), &random);
        uc_atlas atlas;
        uc_region region = {0};
        int count = 0;

        uc_atlas_load(&atlas, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
        for (; uc_atlas_next(&atlas, &region); count++)
            assert_in_range(region.page, 0, atlas.page_count - 1);
        assert_int_equal(count, atlas.region_count);
    }
}

static void assert_counts(const char *path, int regions, int nine_patches)
{
    uc_atlas atlas = load(read_file(path, NULL));

    assert_int_equal(atlas.region_count, regions);
    for (uc_region region = {0}; uc_atlas_next(&atlas, &region);)
        nine_patches -= region.nine_patch;
    assert_int_equal(nine_patches, 0);
}

static int count_splits(const char *path)
{
    g_auto(GStrv) parts = g_strsplit(read_file(path, NULL), "split:", 0);

    return (int)g_strv_length(parts) - 1;
}

static void real_atlases_load(void **state)
{
    const char *old = SHARED_DATA "/atlas/old/skin.atlas",
               *new = SHARED_DATA "/atlas/new/skin.atlas";

    (void)state;
    if (!g_file_test(old, G_FILE_TEST_EXISTS))
        skip();
    assert_counts(old, 94, count_splits(old));
    assert_counts(new, 94, count_splits(new));
    assert_counts(SHARED_DATA "/atlas/new/uiskin.atlas", 245, 55);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_syntaxes_read_alike_with_any_line_ends),
        cmocka_unit_test(frames_come_in_order_whatever_the_capacity),
        cmocka_unit_test(faults_are_named_with_their_place),
        cmocka_unit_test(what_loads_can_be_walked),
        cmocka_unit_test(real_atlases_load),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
