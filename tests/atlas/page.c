/* Page files, and our LZ4 decoder against liblz4. */
#include "atlas/unlz4.h"
#include "tests/atlas/packed.h"

#include <lz4.h>
#include <lz4hc.h>

enum { PLAIN_MAX = 3000 };

/* The example in docs/atlas.md. */
static const char example[] = "UCPG\1\1\3\0\2\0\0\0\2\0\7\0\0\0"
                              "\0\0\0\377\200\4"
                              "\140\0\1\0\1\1\1";

static void a_page_loads_into_the_callers_buffer(void **state)
{
    uint8_t pixels[6];
    uc_color colors[2];
    uc_page page;

    (void)state;
    assert_int_equal(uc_page_load(&page, example, sizeof example - 1, pixels, 5, NULL), 6);
    assert_true(page.width == 3 && page.height == 2 && page.transparent == 0 && !page.pixels);
    assert_int_equal(uc_page_load(&page, example, sizeof example - 1, pixels, 6, NULL), 6);
    assert_ptr_equal(page.pixels, pixels);
    assert_memory_equal(pixels, "\0\1\0\1\1\1", 6);
    uc_page_colors(&page, colors);
    assert_true(colors[1].r == 63 && colors[1].g == 32 && colors[1].b == 1);
}

static void assert_bad(size_t size, size_t at, char value, uint32_t offset, const char *cause)
{
    g_autofree char *file = g_memdup2(example, size);
    uint8_t pixels[6];
    uc_page page;
    uc_error error;

    if (at < size)
        file[at] = value;
    assert_int_equal(uc_page_load(&page, file, size, pixels, sizeof pixels, &error), 0);
    assert_null(page.pixels);
    assert_contains(error.cause, cause);
    assert_int_equal(error.offset, offset);
}

static void faults_are_named_with_their_place(void **state)
{
    size_t size = sizeof example - 1;

    (void)state;
    assert_bad(size, 0, 'X', 0, "not an atlas page");
    assert_bad(size, 4, 2, 4, "another version");
    assert_bad(size, 5, 3, 5, "neither one byte nor four");
    assert_bad(size, 6, 0, 6, "size is out of range");
    assert_bad(size, 10, 2, 10, "past the palette");
    assert_bad(size, 13, 1, 12, "count of colours");
    assert_bad(size, 24, 0x50, 24, "damaged");
    assert_bad(size + 1, size, 0, (uint32_t)size, "follows the page's end");
    for (size_t kept = 4; kept < size; kept++)
        assert_bad(kept, size, 0, (uint32_t)kept, "cut short");
}

static void a_region_must_lie_on_an_indexed_page(void **state)
{
    uint8_t pixels[24] = {0};
    uc_page page = {3, 2, 1, .pixels = pixels};
    uc_region region = {.x = 1, .width = 2, .height = 2};
    uc_bitmap bitmap;

    (void)state;
    assert_true(uc_region_bitmap(&bitmap, &page, &region, NULL));
    region.y = 1;
    assert_false(uc_region_bitmap(&bitmap, &page, &region, NULL));
    region.y = 0;
    page.depth = 4;
    assert_false(uc_region_bitmap(&bitmap, &page, &region, NULL));
}

/* Literals and repeats of every length and distance. */
static void make_plain(char *plain, int count, uint64_t *random)
{
    for (int at = 0; at < count;) {
        int length = random_between(random, 1, random_next(random) % 8 ? 24 : 600);
        int distance = random_between(random, 0, MIN(at, 40)) * (random_next(random) % 3 != 0);

        for (; length-- && at < count; at++)
            plain[at] = (char)(distance ? plain[at - distance] : (char)random_byte(random));
    }
}

static void the_decoder_agrees_with_liblz4(void **state)
{
    uint64_t random = test_seed();

    (void)state;
    for (int round = 0; round < 3000; round++) {
        char plain[PLAIN_MAX], block[LZ4_COMPRESSBOUND(PLAIN_MAX)];
        int count = random_between(&random, 1, round % 2 ? 80 : PLAIN_MAX);
        g_autofree uint8_t *ours = g_malloc((gsize)count);
        size_t fault, size;

        make_plain(plain, count, &random);
        size = (size_t)(round % 7 ? LZ4_compress_default(plain, block, count, sizeof block)
                                  : LZ4_compress_HC(plain, block, count, sizeof block, 9));

        g_autofree uint8_t *exact = g_memdup2(block, size);
        g_autoptr(GBytes) bad = damaged(block, size, &random);
        const void *bad_block = g_bytes_get_data(bad, NULL);

        assert_true(uc_unlz4(ours, (size_t)count, exact, size, &fault));
        assert_memory_equal(ours, plain, (size_t)count);
        size = g_bytes_get_size(bad);
        if (uc_unlz4(ours, (size_t)count, bad_block, size, &fault)) {
            assert_int_equal(LZ4_decompress_safe(bad_block, plain, (int)size, count), count);
            assert_memory_equal(ours, plain, (size_t)count);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_loads_into_the_callers_buffer),
        cmocka_unit_test(faults_are_named_with_their_place),
        cmocka_unit_test(a_region_must_lie_on_an_indexed_page),
        cmocka_unit_test(the_decoder_agrees_with_liblz4),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
