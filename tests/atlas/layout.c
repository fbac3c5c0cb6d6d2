/* Both layouts, on random boxes. */
#include "atlas/pack/layout.h"
#include "tests/support/support.h"

enum { COUNT_MAX = 200 };

static extent footprint(const box *item)
{
    return item->rotated ? (extent){item->height, item->width}
                         : (extent){item->width, item->height};
}

static bool clear_of(const box *a, const box *b, int padding)
{
    return a->x + footprint(a).width + padding <= b->x ||
           a->y + footprint(a).height + padding <= b->y;
}

static void assert_sound(const box *boxes, int count, const layout_rules *rules,
                         const GArray *pages)
{
    for (const box *a = boxes; a < boxes + count; a++) {
        assert_in_range(a->page, 0, pages->len - 1);

        extent page = g_array_index(pages, extent, a->page);

        assert_true(a->may_rotate || !a->rotated);
        assert_in_range(a->x, 0, page.width - footprint(a).width);
        assert_in_range(a->y, 0, page.height - footprint(a).height);
        if (box_fits(a, rules->page))
            assert_true(page.width <= rules->page.width && page.height <= rules->page.height);
        for (const box *b = boxes; b < a; b++)
            assert_true(a->page != b->page || clear_of(a, b, rules->padding) ||
                        clear_of(b, a, rules->padding));
    }
}

static guint count_pages(box *boxes, int count, const layout_rules *rules)
{
    box *list[COUNT_MAX];

    for (int i = 0; i < count; i++)
        list[i] = &boxes[i];

    g_autoptr(GArray) pages = lay_out(list, count, rules);

    assert_sound(boxes, count, rules, pages);
    return pages->len;
}

static void boxes_stay_apart_and_on_their_pages(void **state)
{
    uint64_t random = test_seed();

    (void)state;
    for (int round = 0; round < 400; round++) {
        layout_rules rules = {{random_between(&random, 1, 90), random_between(&random, 1, 90)},
                              random_between(&random, 0, 3),
                              round % 2};
        int count = random_between(&random, 1, COUNT_MAX), side = random_between(&random, 1, 40);
        box boxes[COUNT_MAX];

        for (int i = 0; i < count; i++)
            boxes[i] = (box){random_between(&random, 1, side), random_between(&random, 1, side),
                             .may_rotate = round % 4 >= 2 && random_next(&random) % 5};
        assert_in_range(count_pages(boxes, count, &rules), 1, count);
    }
}

/* Each large box leaves a gap that only a small one fills, from far down the queue. */
static void small_boxes_fill_the_gaps_of_every_page(void **state)
{
    (void)state;
    for (int tree = 0; tree < 2; tree++) {
        box boxes[30];

        for (int i = 0; i < 30; i++)
            boxes[i] = i % 3 ? (box){2, 5, .page = 0} : (box){8, 10, .page = 0};
        assert_int_equal(count_pages(boxes, 30, &(layout_rules){{10, 10}, 0, tree}), 10);
    }
}

static void padding_is_not_spent_on_the_edges(void **state)
{
    box boxes[] = {{4, 4, .page = 0}, {4, 4, .page = 0}, {4, 4, .page = 0}, {4, 4, .page = 0}};

    (void)state;
    assert_int_equal(count_pages(boxes, 4, &(layout_rules){{10, 10}, 2, false}), 1);
    assert_int_equal(count_pages(boxes, 4, &(layout_rules){{10, 10}, 3, false}), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_stay_apart_and_on_their_pages),
        cmocka_unit_test(small_boxes_fill_the_gaps_of_every_page),
        cmocka_unit_test(padding_is_not_spent_on_the_edges),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
