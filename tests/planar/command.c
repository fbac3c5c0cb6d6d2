/* `unchain sprite`, and `unchain inspect` on what it writes. */
#include <stdio.h>
#include <unchain/planar.h>

#include "image/image.h"
#include "tests/support/support.h"

/* Index 2 is transparent, and index 0 is an opaque red. */
static uint8_t art[] = {0, 2, 1, 1, 2, 0, /**/ 2, 1, 0, 2, 2, 1};

static void save_art(const char *path, uint8_t *pixels, int width, int height)
{
    uc_image image = {.width = width, .height = height, .frame_count = 1, .depth = 1};
    FILE *file = fopen(path, "wb");

    image.pixels = pixels;
    image.transparent = 2;
    image.palette = (uc_palette){3, false, {{255, 0, 0, 255}, {0, 85, 170, 255}, {9, 9, 9, 0}}};
    g_assert(file);
    assert_true(uc_png_write(file, &image));
    assert_int_equal(fclose(file), 0);
}

static uc_sheet load(const char *path)
{
    size_t size;
    const char *data = read_file(path, &size);
    uc_sheet sheet;

    assert_true(uc_sheet_load(&sheet, data, size, NULL));
    return sheet;
}

static void a_grid_becomes_frames_with_their_indices(void **state)
{
    uint8_t pixels[12];
    uc_canvas canvas = uc_memory_canvas(pixels, 6, 2);

    (void)state;
    save_art("ship.png", art, 6, 2);
    assert_succeeded(run(UNCHAIN, "sprite", "ship.png", "--grid", "3x2", "-o", "ship.spr"));

    uc_sheet sheet = load("ship.spr");
    assert_int_equal(sheet.sprite_count, 2);
    assert_memory_equal(sheet.colors, ((uint8_t[]){63, 0, 0, 0, 21, 42}), 6);
    uc_clear(&canvas, 7);
    for (int i = 0; i < 2; i++) {
        uc_sprite sprite = uc_sheet_sprite(&sheet, i);

        uc_draw_sprite(&canvas, &sprite, 3 * i, 0);
    }
    for (int i = 0; i < 12; i++)
        assert_int_equal(pixels[i], art[i] == 2 ? 7 : art[i]);
}

static void true_color_comes_back_from_inspect(void **state)
{
    const uc_rgba colors[] = {{255, 0, 85, 255}, {0, 0, 0, 0}, {0, 0, 0, 255}};
    uc_image image;
    uc_reason why;

    (void)state;
    assert_true(uc_png_save_rgba("dots.png", colors, 3, 1));
    assert_succeeded(run(UNCHAIN, "sprite", "dots.png", "-o", "dots.spr"));

    outcome result = run(UNCHAIN, "inspect", "dots.spr", "--png", "back.png");
    assert_succeeded(result);
    assert_contains(result.out, "sprite 0: 3x1");
    assert_contains(result.out, "draw column at x = 2");
    assert_true(uc_image_load(&image, "back.png", &why) && uc_image_to_rgba(&image, &why));
    assert_true(image.width == 3 && image.height == 1);
    assert_memory_equal(image.pixels, colors, sizeof colors);
    uc_image_free(&image);
}

static void headers_build_into_a_game(void **state)
{
    (void)state;
    save_art("Big Ship.PNG", art, 6, 2);
    save_art("2\"; x.png", art, 3, 4);
    save_art("int.png", art, 6, 2);
    assert_succeeded(run(UNCHAIN, "sprite", "int.png", "-o", "ship.h"));
    assert_succeeded(run(UNCHAIN, "sprite", "Big Ship.PNG", "2\"; x.png", "int.png", "--grid",
                         "3x2", "-o", "ART.H"));
    write_text("game.c", "#include <stdio.h>\n#include \"ship.h\"\n#include \"ART.H\"\n"
                         "int main(void) {\n"
                         "    uc_screen screen = uc_planar_open(UC_MODE_320X240);\n"
                         "    uc_palette_set(ship_palette, 0, SHIP_COLORS);\n"
                         "    uc_clear(&screen.back, 7);\n"
                         "    uc_draw_sprite(&screen.back, &ship, 1, 0);\n"
                         "    uc_draw_sprite(&screen.back, &big_ship[1], 7, 0);\n"
                         "    for (int x = 0; x < 10; x++)\n"
                         "        printf(\"%d\", uc_read_pixel(&screen.back, x, 0));\n"
                         "    printf(\" %d %d %d\", SPRITE_2___X_FRAMES, sprite_int[0].width,\n"
                         "           art_palette[0].r);\n"
                         "}\n");

    outcome result = run(UNCHAIN, "run", "--headless", "game.c");
    assert_succeeded(result);
    assert_string_equal(result.out, "7071170170 2 3 63");
}

static void bad_input_is_refused_and_the_old_file_kept(void **state)
{
    static uint8_t wide[UC_SPRITE_MAX + 1];

    (void)state;
    save_art("a-b.png", art, 6, 2);
    save_art("a_b.png", art, 6, 2);
    save_art("wide.png", wide, sizeof wide, 1);
    write_text("out.h", "old");
    assert_refused(run(UNCHAIN, "sprite", "wide.png", "-o", "out.h"), 1, "at most 1024");
    assert_refused(run(UNCHAIN, "sprite", "missing.png", "-o", "out.h"), 1, "missing.png");
    assert_refused(run(UNCHAIN, "sprite", "a-b.png", "a_b.png", "-o", "out.h"), 1, "rename one");
    assert_refused(run(UNCHAIN, "sprite", "a-b.png", "-o", "no/such.spr"), 1, "no/such.spr");
    assert_refused(run(UNCHAIN, "sprite", "a-b.png", "-o", "a-b.png"), 2, "X.spr");
    assert_refused(run(UNCHAIN, "sprite", "a-b.png"), 2, "-o");
    assert_refused(run(UNCHAIN, "sprite", "-o", "out.h"), 2, "no image");
    assert_string_equal(read_file("out.h", NULL), "old");

    assert_succeeded(run(UNCHAIN, "sprite", "a-b.png", "-o", "cut.spr"));
    write_file("cut.spr", read_file("cut.spr", NULL), 30);
    assert_refused(run(UNCHAIN, "inspect", "cut.spr"), 1, "at byte 30, the file ends");
}

static void a_name_may_begin_with_a_dash(void **state)
{
    (void)state;
    save_art("a.png", art, 6, 2);
    save_art("-b.png", art, 6, 2);
    assert_succeeded(run(UNCHAIN, "sprite", "-o", "./-two.spr", "a.png", "--", "-b.png"));
    assert_int_equal(load("-two.spr").sprite_count, 2);
    assert_succeeded(run(UNCHAIN, "inspect", "--", "-two.spr"));
}

static void names_that_c_has_taken_get_a_prefix(void **state)
{
    (void)state;
    assert_succeeded(run("mkdir", "art"));
    save_art("art/linux.png", art, 6, 2);
    save_art("art/uint8_t.png", art, 6, 2);
    save_art("art/letter_t.png", art, 6, 2);
    assert_succeeded(run(UNCHAIN, "sprite", "art/linux.png", "art/uint8_t.png", "art/letter_t.png",
                         "-o", "all.h"));
    assert_succeeded(run(UNCHAIN, "pack", "art", "-o", "uc.h"));
    write_text("game.c", "#include \"all.h\"\n#include \"uc.h\"\n"
                         "int main(void) {\n"
                         "    return sprite_linux.width + sprite_uint8_t.width + letter_t.width +\n"
                         "           art_uc_packed.page_count != 19;\n"
                         "}\n");
    assert_succeeded(run(UNCHAIN, "run", "--headless", "--dialect", "modern", "game.c"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_grid_becomes_frames_with_their_indices),
        scratch_test(a_name_may_begin_with_a_dash),
        scratch_test(names_that_c_has_taken_get_a_prefix),
        scratch_test(true_color_comes_back_from_inspect),
        scratch_test(headers_build_into_a_game),
        scratch_test(bad_input_is_refused_and_the_old_file_kept),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
