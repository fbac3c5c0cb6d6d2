/* Art that is compiled in: the uc_art calls, the header, and the CMake function. */
#include "tests/atlas/packed.h"

#include <string.h>

enum { SIDE = 24, FRAMES = 20 };

static uint8_t memory[20000];

/* What a header would hold, from the files of a packing to one page. */
static uc_art open_art(size_t capacity)
{
    static uint8_t pixels[1 << 16];
    static uc_page page;
    uc_packed_page file = {.pixels = pixels, .capacity = sizeof pixels};

    file.data = (const uint8_t *)read_file("out/a.p00", &file.size);
    return uc_art_open(
        &(uc_packed){(const uint8_t *)packed.text, strlen(packed.text), 1, &file, &page}, memory,
        capacity);
}

static const char *sprite_rows(const uc_sprite *sprite, int width, int height)
{
    uint8_t pixels[SIDE * SIDE];
    uc_canvas canvas = uc_memory_canvas(pixels, width, height);

    uc_clear(&canvas, '.');
    uc_draw_sprite(&canvas, sprite, 0, 0);
    return rows_of(pixels, width, height, width);
}

static void frames_come_back_whole_and_in_order(void **state)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);
    uint64_t random = test_seed();
    uc_sprite sprites[FRAMES];
    uc_bitmap bitmaps[FRAMES];

    (void)state;
    for (int i = 0; i < FRAMES; i++) {
        g_autofree char *path = g_strdup_printf("art/run_%d.png", 3 * i);

        g_ptr_array_add(rows, random_rows(&random, SIDE));
        save_indexed(path, rows->pdata[i]);
    }
    pack((uc_pack_options){.trim = true, .rotate = true});

    uc_art art = open_art(sizeof memory);

    assert_int_equal(uc_art_sprites(&art, "run", sprites, FRAMES), FRAMES);
    assert_int_equal(uc_art_bitmaps(&art, "run", bitmaps, FRAMES), FRAMES);
    uc_art_expand(&art, sprites, FRAMES);
    assert_null(art.error);
    for (int i = 0; i < FRAMES; i++) {
        uc_bitmap b = bitmaps[i];

        assert_string_equal(rows_of(b.pixels, b.width, b.height, b.pitch), rows->pdata[i]);
        assert_string_equal(sprite_rows(&sprites[i], b.width, b.height), rows->pdata[i]);
    }
}

static void the_first_failure_is_kept_and_draws_nothing(void **state)
{
    uc_sprite sprite;

    (void)state;
    save_indexed("art/run#2x1.png", "ABCD");
    pack((uc_pack_options){0});

    uc_art art = open_art(0);

    assert_int_equal(uc_art_bitmap(&art, "run").width, 2); /* it needs no memory */
    assert_null(art.error);
    sprite = uc_art_sprite(&art, "run");
    assert_string_equal(sprite_rows(&sprite, 2, 1), "..");
    assert_int_equal(uc_art_bitmap(&art, "walk").width, 0);
    assert_contains(art.error, "memory is full");
    assert_string_equal(art.error_name, "run");

    art = open_art(sizeof memory);
    uc_art_sprite(&art, "walk");
    assert_contains(art.error, "no image of this name");
    art = open_art(sizeof memory);
    assert_int_equal(uc_art_sprites(&art, "run", &sprite, 1), 1);
    assert_contains(art.error, "more frames");
}

static const char game[] =
    "#include <stdio.h>\n"
    "#include \"art.h\"\n"
    "int main(void) {\n"
    "    static uint8_t memory[999];\n"
    "    uc_art art = uc_art_open(&art_packed, memory, sizeof memory);\n"
    "    uc_sprite ship = uc_art_sprite(&art, \"ship\");\n"
    "    uc_sprite odd = uc_art_sprite(&art, \"*/\\\"?\\?/\\\\\");\n"
    "    uc_canvas screen = uc_linear_open();\n"
    "    uc_color c;\n"
    "    uc_art_set_palette(&art);\n"
    "    uc_draw_sprite(&screen, &ship, 10, 10);\n"
    "    uc_draw_sprite(&screen, &odd, 0, 0);\n"
    "    uc_palette_get(&c, uc_read_pixel(&screen, 0, 0), 1);\n"
    "    printf(\"%d %d %d %d\\n\", uc_read_pixel(&screen, 11, 11), c.r, c.g, c.b);\n"
    "    return art.error != NULL;\n"
    "}\n";

/* 'z' is 122, 133, 86, and the true-colour image finds it in the indexed one's palette. */
static void a_game_gets_its_art_by_name(void **state)
{
    (void)state;
    save_indexed("game/art/ship.png", "../.A");
    save_true_color("game/art/*/\"?\?/\\.png", "z");
    write_text("game/main.c", game);
    write_text("game/other.c", "#include \"art.h\"\n#include \"art.h\"\n");

    outcome result = run(UNCHAIN, "run", "--headless", "game");

    assert_succeeded(result);
    assert_string_equal(result.out, "65 30 33 21\n");
}

static void save_noise(const char *path, int width, int height, uint64_t *random)
{
    uc_image image = picture("A");

    image.width = width;
    image.height = height;
    image.pixels = g_realloc_n(image.pixels, (gsize)width, (gsize)height);
    for (int i = 0; i < width * height; i++)
        image.pixels[i] = random_byte(random);
    save_image(path, &image);
}

static void a_header_has_no_array_over_64_kb(void **state)
{
    g_autoptr(GString) check = g_string_new("#include \"2d.h\"\n");
    uint64_t random = test_seed();

    (void)state;
    save_noise("art/sky.png", 320, 200, &random);
    save_noise("art/tiles#8x8.png", 320, 160, &random);
    save_noise("art/wall.png", 256, 248, &random);
    assert_int_equal(pack((uc_pack_options){.output = "2d.h"}).page_count, 3);
    for (int i = 0; i < 3; i++)
        g_string_append_printf(check,
                               "typedef char fits_%d[sizeof art_2d_packed_file_%d < 65536 && "
                               "sizeof art_2d_packed_pixels_%d < 65536 ? 1 : -1];\n",
                               i, i, i);
    write_text("check.c", check->str);
    assert_succeeded(run("cc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror",
                         "-fsyntax-only", "-I", (SOURCE_DIR "/include"), "check.c"));
}

static void a_header_is_always_indexed(void **state)
{
    uc_pack_options options = {.output = "art.h"};
    uc_image clash = picture("A");

    (void)state;
    save_indexed("art/a.png", "A");
    clash.palette.colors['A'] = (uc_rgba){1, 1, 1, 255};
    save_image("art/b.png", &clash);
    save_true_color("art/c.png", "\1.");
    assert_int_equal(pack(options).reindexed_count, 1);
    assert_true(run("rm", "art/a.png", "art/b.png").status == 0 && pack(options).indexed);
    write_text("art/palette.gpl", "GIMP Palette\n0 0 0\n");
    assert_pack_fails(options, "c.png: colour #01FE07 at (0, 0) is not in the palette");
}

static void cmake_repacks_as_part_of_the_build(void **state)
{
    (void)state;
    save_indexed("game/art/a.png", "A");
    write_text("game/main.c", "#include \"art.h\"\n");
    write_text("game/CMakeLists.txt",
               "cmake_minimum_required(VERSION 3.25)\nproject(game C)\n"
               "include(\"" SOURCE_DIR "/cmake/UnchainArt.cmake\")\n"
               "add_executable(Unchain::command IMPORTED)\n"
               "set_target_properties(Unchain::command PROPERTIES IMPORTED_LOCATION \"" BINARY_DIR
               "/bin/unchain"
               "\")\n"
               "add_library(game main.c)\n"
               "target_include_directories(game PRIVATE \"" SOURCE_DIR "/include\")\n"
               "unchain_art(game art)\n"
               "unchain_art(game art OUTPUT ../out/a.atlas OPTIONS --trim)\n");
    assert_succeeded(run(CMAKE, "-G", "Ninja", "-S", "game", "-B", "build"));
    assert_contains(run(CMAKE, "--build", "build").out, "Building C object");
    assert_null(strstr(run(CMAKE, "--build", "build").out, "Building C object"));
    save_indexed("game/art/new.png", ".B");
    assert_contains(run(CMAKE, "--build", "build").out, "Building C object");
    read_back();
    assert_int_equal(region_named("new").left, 1);
}

static void a_16_bit_build_loads_up_to_64_kb(void **state)
{
    uint64_t random = test_seed();
    uint32_t sum = 0;

    (void)state;
    if (!g_getenv("WATCOM"))
        skip();
    save_indexed("art/ship.png", "..../.A.B");
    save_noise("art/sky.png", 320, 200, &random);

    uc_image sky = load_image("art/sky.png");

    for (int i = 0; i < 320 * 200; i++) {
        if (i % 700 > 100) /* so that there are matches as well as literals */
            sky.pixels[i] = sky.pixels[i - 1 - i / 700];
        sum = sum * 31 + sky.pixels[i];
    }
    save_image("art/sky.png", &sky);

    g_autofree char *here = g_get_current_dir();
    g_autofree char *art = g_strconcat("-DART=", here, "/art", NULL);
    g_autofree char *expected = g_strdup_printf("%u ..A.B. the page is over 64 KB", sum);

    assert_succeeded(run(CMAKE, "-G", "Ninja", "-S", SOURCE_DIR "/tests/atlas/project", "-B", ".",
                         "--toolchain", SOURCE_DIR "/cmake/watcom.cmake", art,
                         "-DUNCHAIN_COMMAND=" BINARY_DIR "/bin/unchain"));
    assert_succeeded(run(CMAKE, "--build", "."));

    outcome result = run(UNCHAIN, "run", "--dos", "--headless", "GAME.EXE");

    assert_succeeded(result);
    assert_contains(result.out, expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(frames_come_back_whole_and_in_order),
        scratch_test(the_first_failure_is_kept_and_draws_nothing),
        scratch_test(a_game_gets_its_art_by_name),
        scratch_test(a_header_has_no_array_over_64_kb),
        scratch_test(a_header_is_always_indexed),
        scratch_test(cmake_repacks_as_part_of_the_build),
        scratch_test(a_16_bit_build_loads_up_to_64_kb),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
