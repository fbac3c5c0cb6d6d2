/* What the packer makes of a folder, seen through the reader. */
#include "tests/atlas/packed.h"

#include <glib/gstdio.h>
#include <string.h>

static const uc_pack_options plain = {0};

static void trimming_counts_from_the_bottom_and_draws_from_the_top(void **state)
{
    uint8_t blitted[16 * 16] = {0}, compiled[16 * 16] = {0}, code[256];
    uc_canvas first = uc_memory_canvas(blitted, 16, 16),
              second = uc_memory_canvas(compiled, 16, 16);
    uc_bitmap bitmap;
    uc_sprite sprite;

    (void)state;
    save_indexed("art/box.png",
                 "......../.AB...../.CD...../.EF...../......../......../......../........");
    pack((uc_pack_options){.trim = true});
    assert_contains(packed.text, "bounds: 0, 0, 2, 3\n  offsets: 1, 4, 8, 8\n");

    uc_region region = region_named("box");

    assert_true(uc_draw_region(&first, packed.pages, &region, 10, 10));
    assert_string_equal(rows_of(blitted + 11 * 16 + 11, 2, 3, 16), "AB/CD/EF");
    assert_true(uc_region_bitmap(&bitmap, packed.pages, &region, NULL));
    assert_in_range(uc_region_sprite(&sprite, &bitmap, &region, code, sizeof code), 1, sizeof code);
    uc_draw_sprite(&second, &sprite, 10, 10);
    assert_memory_equal(compiled, blitted, sizeof blitted);
}

/* The first image leaves a column two pixels wide, which the second fits only if turned. */
static void rotation_is_anticlockwise(void **state)
{
    uint8_t upright[6];
    uc_bitmap bitmap;

    (void)state;
    save_indexed("art/big.9.png", "...../.XXX./.XXX./.XXX./.XXX./.XXX./.....");
    save_indexed("art/turned.png", "ABC/DEF");
    pack((uc_pack_options){.size = 5, .rotate = true});
    assert_contains(packed.text, "turned\n  bounds: 3, 0, 3, 2\n  rotate: true\n");
    assert_string_equal(rows_of(packed.pages->pixels + 3, 2, 3, 5), "CF/BE/AD");

    uc_region region = region_named("turned");

    assert_true(uc_region_bitmap(&bitmap, packed.pages, &region, upright));
    assert_string_equal(rows_of(bitmap.pixels, bitmap.width, bitmap.height, bitmap.pitch),
                        "ABC/DEF");
    assert_string_equal(drawn(&region), "ABC/DEF");
}

static void assert_frames(const char *name, const char *expected)
{
    g_autoptr(GString) found = g_string_new("");
    uc_region frames[8];
    int32_t count = uc_atlas_frames(&packed.atlas, name, frames, 8);

    for (int i = 0; i < count; i++)
        g_string_append_printf(found, "%d=%s ", frames[i].index, drawn(&frames[i]));
    assert_string_equal(found->str, expected);
}

static void names_come_from_paths(void **state)
{
    (void)state;
    save_indexed("art/run_10.png", "B");
    save_indexed("art/run_2.png", "A");
    save_indexed("art/crystal2.png", "C");
    save_indexed("art/Deep er/caf\xC3\xA9.v2_007.PNG", "D");
    save_indexed("art/_1.png", "E");
    save_indexed("art/date_20240101120000.png", "F");
    write_text("art/notes.txt", "not art");
    write_text("art/._run_2.png", "a resource fork");
    assert_succeeded(run("ln", "-s", "..", "art/Deep er/loop"));
    assert_int_equal(pack(plain).region_count, 6);
    assert_frames("run", "2=A 10=B ");
    assert_true(strstr(packed.text, "index: 2\n") < strstr(packed.text, "index: 10\n"));
    assert_frames("crystal2", "-1=C ");
    assert_frames("Deep er/caf\xC3\xA9.v2", "7=D ");
    assert_frames("_1", "-1=E ");
    assert_frames("date_20240101120000", "-1=F ");
}

static void sheets_and_gifs_become_animations(void **state)
{
    (void)state;
    save_indexed("art/tiles#2x1.png", "ABCD/EF..");
    save_gif("art/spin_2.gif", 1, 1, (gif_frame[]){{"A", .delay = 80}, {.rows = "B"}, {0}});
    pack((uc_pack_options){.trim = true});
    assert_frames("tiles", "0=AB 1=CD 2=EF 3=.. ");
    assert_frames("spin_2", "0=A 1=B ");
    assert_int_equal(region_named("spin_2").delay, 80);
    save_indexed("art/strip.png", "XY");
    pack((uc_pack_options){.cell_width = 1, .cell_height = 1});
    assert_frames("strip", "0=X 1=Y ");
}

static void a_name_that_an_atlas_cannot_hold_is_refused(void **state)
{
    static const char *const cases[][2] = {{"art/a:b.png", "has a colon"},
                                           {"art/a\nb.png", "control character"},
                                           {"art/ a.png", "with a space"},
                                           {"art/a _1.png", "with a space"},
                                           {"art/caf\xE9.png", "is not UTF-8"},
                                           {"art/#1x1.png", "is empty"},
                                           {"art/ok_1.bmp", "same name"},
                                           {"art/ok_01.png", "is frame 1 of \"ok\" too"},
                                           {"art/b#Depth.png", "sibling of no image"}};

    (void)state;
    save_indexed("art/ok_1.png", "A");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        save_indexed(cases[i][0], "A");
        assert_pack_fails(plain, cases[i][1]);
        g_remove(cases[i][0]);
    }
    assert_pack_fails((uc_pack_options){.output = "a:b.atlas"}, "has a colon");
}

static void identical_images_share_a_rectangle(void **state)
{
    uc_image twin = picture("AZ");

    (void)state;
    save_indexed("art/a.png", "AB../....");
    save_indexed("art/b.png", ".../.AB");
    twin.palette.colors['Z'] = ink('B');
    save_image("art/other_index.png", &twin);
    assert_int_equal(pack((uc_pack_options){.trim = true}).shared_count, 1);
    assert_true(region_named("a").x == region_named("b").x &&
                region_named("a").y == region_named("b").y);
    assert_string_equal(drawn_by_name("a"), "AB../....");
    assert_string_equal(drawn_by_name("b"), ".../.AB");
    assert_string_equal(drawn_by_name("other_index"), "AZ");
}

static uc_rgba color_in(const uc_page *page, const char *name, int x)
{
    uc_region region = region_named(name);

    assert_int_equal(page->depth, 4);
    return ((const uc_rgba *)page->pixels)[region.y * page->width + region.x + x];
}

static void art_with_no_common_palette_is_rgba(void **state)
{
    uc_image recolored = picture("A.");

    (void)state;
    save_indexed("art/a.png", "A.");
    recolored.palette.colors['A'] = ink('Q');
    save_image("art/b.png", &recolored);
    assert_false(pack(plain).indexed);
    assert_color(color_in(packed.pages, "a", 0), ink('A'));
    assert_color(color_in(packed.pages, "b", 0), ink('Q'));
    assert_int_equal(color_in(packed.pages, "b", 1).a, 0);

    assert_true(uc_png_save_rgba("art/b.png", &(uc_rgba){1, 2, 3, 200}, 1, 1));
    assert_false(pack(plain).indexed);
    assert_color(color_in(packed.pages, "b", 0), (uc_rgba){1, 2, 3, 200});
    assert_pack_fails((uc_pack_options){.palette = "art/a.png"},
                      "art/b.png: colour #010203 at (0, 0)");
    assert_true(pack((uc_pack_options){.palette = "art/a.png", .nearest = true}).indexed);
    assert_string_equal(drawn_by_name("b"), "#");
}

static void each_image_keeps_its_own_transparent_index(void **state)
{
    uc_image other = picture("A.B");

    (void)state;
    save_indexed("art/a.png", "A.B");
    assert_true(pack((uc_pack_options){.format = UC_PACK_PNG}).indexed);

    uc_image page = load_image("out/a.png");

    assert_string_equal(frame_rows(&page, 0), "A.B");
    assert_int_equal(page.transparent, '.');
    uc_image_free(&page);

    other.transparent = 'A';
    save_image("art/b.png", &other);
    assert_false(pack((uc_pack_options){.format = UC_PACK_PNG}).indexed); /* PNG cannot say this */
    assert_true(pack(plain).indexed);
    assert_string_equal(drawn_by_name("a"), "A.B");
    assert_string_equal(drawn_by_name("b"), "..B");
}

static void nine_patches_lose_their_border_and_nothing_else(void **state)
{
    (void)state;
    save_indexed("art/padded.9.png", "..#.../..ABC./#.DEF./#.GHI./.###..");
    save_indexed("art/even.9.png", "..#./#AB#/.CD./..#.");
    pack((uc_pack_options){.trim = true, .rotate = true});
    assert_contains(packed.text, "  split: 1, 2, 1, 0\n  pad: 0, 1, -1, -1\n");
    assert_contains(packed.text, "  split: 1, 0, 0, 1\n  transparent");
    assert_int_equal(region_named("padded").width, 4);
    assert_string_equal(drawn_by_name("padded"), ".ABC/.DEF/.GHI");
    save_indexed("art/even.9.png", "..#./#ABX/.CD./..#.");
    assert_pack_fails(plain, "even.9.png: the nine-patch's border at (3, 1)");
}

static void siblings_go_to_parallel_pages(void **state)
{
    (void)state;
    save_indexed("art/a_1.png", ".AB");
    save_true_color("art/a_1#Normal.png", "LMN");
    save_indexed("art/a#depth_1.png", "DEF");
    save_indexed("art/b.png", ".AB");
    save_true_color("art/b#Normal.png", "XYZ");
    assert_int_equal(pack((uc_pack_options){.trim = true}).shared_count, 0);
    assert_int_equal(packed.atlas.region_count, 2);

    uc_page normals = read_page(packed.entries->normal_file);
    uc_page depths = read_page(packed.entries->depth_file);

    assert_color(color_in(&normals, "a", 0), ink('M'));
    assert_color(color_in(&normals, "b", 1), ink('Z'));
    packed.pages[0] = depths;
    assert_string_equal(drawn_by_name("a"), ".EF");
    save_true_color("art/b#Normal.png", "XY");
    assert_pack_fails(plain, "b#Normal.png: it is 2x1 and its image is 3x1");
}

static void page_names_fit_8_3_where_the_atlas_does(void **state)
{
    (void)state;
    for (int i = 0; i < 40; i++) {
        g_autofree char *path = g_strdup_printf("art/%d.png", i);

        save_indexed(path, (char[]){(char)('A' + i), 0});
    }
    save_indexed("art/9#Normal.png", "N");
    for (uc_pack_format format = UC_PACK_LZ4; format <= UC_PACK_PNG; format++) {
        pack((uc_pack_options){.output = "out/LEVEL001.ATL", .size = 1, .format = format});
        pack((uc_pack_options){.output = "out/LEVEL002.ATL", .size = 1, .format = format});

        g_auto(GStrv) names = g_strsplit(run("ls", "out").out, "\n", 0);

        assert_int_equal(g_strv_length(names), 2 * (1 + 40 + 40) + 1);
        for (char **name = names; **name; name++)
            assert_true(g_regex_match_simple("^[-\\w]{1,8}\\.\\w{3}$", *name, 0, 0));
    }
}

static void any_art_comes_back_as_it_went_in(void **state)
{
    enum { COUNT = 60 };
    g_autoptr(GPtrArray) art = g_ptr_array_new_with_free_func(g_free);
    uint64_t random = test_seed();

    (void)state;
    for (int i = 0; i < COUNT; i++) {
        g_autofree char *path = g_strdup_printf("art/a_%d.png", i);

        g_ptr_array_add(art, random_rows(&random, i % 2 ? 5 : 20));
        save_indexed(path, art->pdata[i]);
    }
    for (int round = 0; round < 16; round++) {
        pack((uc_pack_options){.trim = round & 1,
                               .rotate = round & 2,
                               .layout = round & 4 ? UC_PACK_TREE : UC_PACK_MAXRECTS,
                               .padding = round / 8,
                               .size = random_between(&random, 20, 70)});
        assert_int_equal(packed.atlas.region_count, COUNT);
        for (uc_region region = {0}; uc_atlas_next(&packed.atlas, &region);)
            assert_string_equal(drawn(&region), art->pdata[region.index]);
    }
}

static void the_command_reports_and_refuses(void **state)
{
    (void)state;
    save_indexed("art/a.png", "ABC");

    outcome result = run(UNCHAIN, "pack", "art", "-o", "new/folder/a.atlas");

    assert_contains(result.out, "1 indexed page, 100.0% full\nscan ");
    assert_contains(run(UNCHAIN, "pack", "art", "-o", "new/folder/a.atlas").out, "is up to date");
    assert_refused(run(UNCHAIN, "pack", "art"), 2, "-o");
    assert_refused(run(UNCHAIN, "pack", "art", "-o", ATLAS, "--format", "jpeg"), 2, "lz4 or png");
    assert_refused(run(UNCHAIN, "pack", "art", "-o", ATLAS, "--size", "0"), 2, "--size");
    assert_refused(run(UNCHAIN, "pack", "art", "-o", ATLAS, "--grid", "2x"), 2, "--grid");
    assert_refused(run(UNCHAIN, "pack", "art", "-o", ATLAS, "--size", "2"), 1,
                   "a.png: 3x1 does not fit");
    assert_refused(run(UNCHAIN, "pack", "absent", "-o", ATLAS), 1, "absent: no such folder");
    assert_refused(run(UNCHAIN, "pack", "new", "-o", ATLAS), 1, "holds no images");
}

static void the_library_exports_only_its_entry_point(void **state)
{
    const char *library = BINARY_DIR "/lib/libunchain_pack.so";

    (void)state;
    if (!g_file_test(library, G_FILE_TEST_EXISTS))
        skip();
    assert_string_equal(run("nm", "-D", "--defined-only", "-j", library).out, "uc_pack\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(trimming_counts_from_the_bottom_and_draws_from_the_top),
        scratch_test(rotation_is_anticlockwise),
        scratch_test(names_come_from_paths),
        scratch_test(sheets_and_gifs_become_animations),
        scratch_test(a_name_that_an_atlas_cannot_hold_is_refused),
        scratch_test(identical_images_share_a_rectangle),
        scratch_test(art_with_no_common_palette_is_rgba),
        scratch_test(each_image_keeps_its_own_transparent_index),
        scratch_test(nine_patches_lose_their_border_and_nothing_else),
        scratch_test(siblings_go_to_parallel_pages),
        scratch_test(page_names_fit_8_3_where_the_atlas_does),
        scratch_test(any_art_comes_back_as_it_went_in),
        scratch_test(the_command_reports_and_refuses),
        cmocka_unit_test(the_library_exports_only_its_entry_point),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
