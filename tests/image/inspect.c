/* `unchain inspect`, on each kind of file. */
#include "tests/image/pictures.h"

static void assert_says(const char *path, const char *description)
{
    outcome result = run(UNCHAIN, "inspect", path);

    assert_succeeded(result);
    assert_contains(result.out, description);
}

/* `rows` are in the colours of pictures.h. */
static void assert_draws(const char *path, const char *rows)
{
    uc_image expected = picture(rows);
    uc_reason why;

    assert_succeeded(run(UNCHAIN, "inspect", path, "--png", "out.png", "--palette", "inks.png"));

    uc_image drawn = load_image("out.png");

    assert_true(uc_image_to_rgba(&drawn, &why));
    assert_int_equal(drawn.width, expected.width);
    assert_int_equal(drawn.height, expected.height);
    for (int i = 0; i < drawn.width * drawn.height; i++) {
        uc_rgba color = ((uc_rgba *)drawn.pixels)[i];

        if (expected.pixels[i] == '.')
            assert_int_equal(color.a, 0);
        else
            assert_color(color, ink(expected.pixels[i]));
    }
    uc_image_free(&drawn);
    uc_image_free(&expected);
}

static void images_and_palettes(void **state)
{
    static const uint8_t raw[768] = {10, 0, 0, 8};

    (void)state;
    save_indexed("a.png", "AB./CDE");
    assert_says("a.png", "PNG image, 3x2, indexed, 256 colours, transparent index 46");
    assert_draws("a.png", "AB./CDE");
    save_gif("a.gif", 1, 1, (gif_frame[]){{.rows = "A"}, {"B", .delay = 70}, {0}});
    assert_says("a.gif", "frame 1: 70 ms");
    write_text("a.gpl", "GIMP Palette\n65 190 199\n0 0 0\n");
    assert_says("a.gpl", "GIMP palette, 2 colours\n    0: #41BEC7 #000000\n");
    assert_draws("a.gpl", "A#");
    write_file("raw", raw, sizeof raw);
    assert_says("raw", "raw palette, 256 colours");
}

static void width_height_pixels(void **state)
{
    (void)state;
    save_indexed("inks.png", "A");
    write_text("ship", "\3\2ABC\4EF");
    assert_says("ship", "width-height-pixels bitmap, 3x2");
    assert_draws("ship", "ABC/\4EF");
    assert_succeeded(run(UNCHAIN, "inspect", "ship", "--png", "out.png"));

    uc_image drawn = load_image("out.png");

    assert_color(drawn.palette.colors[drawn.pixels[3]], (uc_rgba){170, 0, 0, 255});
    uc_image_free(&drawn);
}

static void atlases_and_pages(void **state)
{
    (void)state;
    save_indexed("art/a_3.png", "..../.A.B");
    save_indexed("art/b.png", "CCC/CCC/CCC");
    assert_succeeded(run(UNCHAIN, "pack", "art", "-o", "out/a.atlas", "--trim", "--size", "3"));
    assert_says("out/a.atlas", "atlas, 2 regions on 2 pages");
    assert_says("out/a.atlas", "  a [3]: 3x1 at (0, 0), trimmed from 4x2 at (1, 1)");
    assert_draws("out/a.atlas", "CCC/CCC/CCC/A.B");
    assert_says("out/a.p01", "LZ4 atlas page, 3x1, indexed");
    assert_draws("out/a.p01", "A.B");
}

static void sprite_files(void **state)
{
    (void)state;
    save_indexed("ship.png", ".A./BCD");
    assert_succeeded(run(UNCHAIN, "sprite", "ship.png", "-o", "ship.spr"));
    assert_says("ship.spr", "3x2");
}

static void keys_and_hashes(void **state)
{
    (void)state;
    write_text("play.txt", "# jump\r\n10 PRESS Space\r\n30 mouse 1 2 0\r\n");
    assert_says("play.txt", "keys file, 3 events, frames 10 to 30");
    assert_refused(run(UNCHAIN, "inspect", "play.txt", "--png", "out.png"), 1, "no picture");
    write_text("frames", "1 00000000000000aa\n2 00000000000000bb\n3 00000000000000aa\n");
    assert_says("frames", "3 frames, 2 distinct");
}

static void bad_files_get_one_line(void **state)
{
    (void)state;
    write_text("notes", "hello\n");
    write_text("a.keys", "1 down A\n2 sideways B\n");
    write_text("a.atlas", "a.png\r\nship\r\n  bounds: 1, 2\r\n");
    write_text("a.p00", "UCPG\1\1");
    assert_refused(run(UNCHAIN, "inspect", "notes"), 1, "notes: not an image");
    assert_refused(run(UNCHAIN, "inspect", "a.keys"), 1, "a.keys:2:");
    assert_refused(run(UNCHAIN, "inspect", "a.atlas"), 1, "a.atlas:3:");
    assert_refused(run(UNCHAIN, "inspect", "a.p00"), 1, "a.p00: byte 6: the page is cut short");
    assert_refused(run(UNCHAIN, "inspect", "absent"), 1, "absent");
    assert_refused(run(UNCHAIN, "inspect", "."), 1, "not a plain file");
    assert_refused(run(UNCHAIN, "inspect"), 2, "name one file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(images_and_palettes), scratch_test(width_height_pixels),
        scratch_test(atlases_and_pages),   scratch_test(sprite_files),
        scratch_test(keys_and_hashes),     scratch_test(bad_files_get_one_line),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
