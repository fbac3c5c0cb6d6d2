#include "tests/support/support.h"

#include <unchain/bsp.h>

#include "bsp/space.h"
#include "tests/bsp/model.h"

enum { ACTORS = 64, LEAVES = 4, SHIPS = 1, SHOTS = 2 };

static uint8_t memory[UC_BSP_SIZE(ACTORS, LEAVES)];

/* Four cells, which meet at (160, 120). */
static uc_bsp screen_tree(int thickness)
{
    uc_bsp tree;

    assert_true(uc_bsp_init(&tree, memory, sizeof memory, ACTORS, LEAVES, UC_FIXED(thickness)));
    uc_bsp_build_box(&tree, uc_xy(0, 0), uc_xy(320, 240));
    return tree;
}

static int home_of(const uc_bsp *tree, uc_actor actor)
{
    uc_actor_info info;

    assert_true(uc_bsp_actor_info(tree, actor, &info));
    return info.node;
}

static bool in_leaf(const uc_bsp *tree, uc_actor actor)
{
    return uc_bsp_node_info(tree, home_of(tree, actor)).front == 0;
}

static model_counts run_models(uint64_t seed, int runs)
{
    model_counts counts = {0};
    uint8_t bytes[8000];

    for (int run = 0; run < runs; run++) {
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = random_byte(&seed);
        model_run((fuzz_input){bytes, sizeof bytes}, &counts);
    }
    return counts;
}

static void random_operations_match_brute_force(void **state)
{
    model_counts met = run_models(test_seed(), 600);

    (void)state;
    assert_true(met.hits > 10000 && met.overlaps > 10000 && met.pairs > 10000);
    assert_true(met.straddlers > 500 && met.turned_away > 500 && met.refused_full > 500);
    assert_true(met.stale > 500 && met.levels > 500);
}

/* Brute force has confirmed each answer. This pins their order and last bits too, for both sifts.
 */
static void answers_are_the_same_everywhere(void **state)
{
    (void)state;
    assert_int_equal(run_models(1, 50).digest, 0x8682E3F5);
}

static void roots_are_exact(void **state)
{
    uint64_t seed = test_seed();

    (void)state;
    for (int i = 0; i < 100000; i++) {
        int32_t root =
            i < 2 ? INT32_MAX - i : 1 + (random_between(&seed, 0, INT32_MAX - 1) >> i % 31);

        assert_int_equal(uc_bsp_root(square(root) - 1), root - 1);
        assert_int_equal(uc_bsp_root(square(root)), root);
        assert_int_equal(uc_bsp_root(square(root) + 2 * (int64_t)root), root);
    }
}

static void a_shot_hits_where_geometry_says(void **state)
{
    uc_bsp tree = screen_tree(0);
    uc_hit hit;

    uc_bsp_insert(&tree, uc_disc(100, 40, 5), SHIPS, state);
    uc_bsp_insert(&tree, uc_disc(103, 90, 5), SHOTS, NULL);
    assert_true(uc_bsp_nearest(&tree, uc_xy(103, 200), uc_xy(103, 0), SHIPS, &hit));
    assert_ptr_equal(uc_bsp_user(&tree, hit.actor), state);
    assert_int_equal(hit.distance, UC_FIXED(156)); /* a 3, 4, 5 triangle */
    assert_int_equal(hit.point.x, UC_FIXED(103));
    assert_int_equal(hit.point.y, UC_FIXED(44));

    assert_true(uc_bsp_nearest(&tree, uc_xy(105, 200), uc_xy(105, 0), SHIPS, &hit));
    assert_true(uc_bsp_nearest(&tree, uc_xy(100, 200), uc_xy(100, 45), SHIPS, &hit));
    assert_false(uc_bsp_nearest(&tree, uc_xy(106, 200), uc_xy(106, 0), SHIPS, &hit));
    assert_false(uc_bsp_nearest(&tree, uc_xy(100, 200), uc_xy(100, 46), SHIPS, &hit));
}

static void a_straddler_goes_up_and_comes_down(void **state)
{
    uc_bsp tree = screen_tree(2);
    uc_actor actor = uc_bsp_insert(&tree, uc_disc(100, 50, 10), SHIPS, state);

    for (int x = 101; x < 200; x++) {
        assert_true(uc_bsp_move(&tree, actor, uc_xy(x, 50)));
        if (x > 152 && x < 168)
            assert_int_equal(home_of(&tree, actor), 0);
        else if (x != 168)
            assert_true(in_leaf(&tree, actor));
    }
}

static void a_full_node_sends_actors_up_until_it_has_room(void **state)
{
    uc_bsp tree = screen_tree(0);
    uc_actor first = uc_bsp_insert(&tree, uc_disc(50, 50, 1), SHIPS, state), last = first;

    for (int i = 0; i < UC_BSP_ROOM(ACTORS, LEAVES); i++) {
        assert_true(in_leaf(&tree, last));
        last = uc_bsp_insert(&tree, uc_disc(50, 50, 1), SHIPS, state);
    }
    assert_false(in_leaf(&tree, last));
    assert_true(uc_bsp_remove(&tree, first));
    assert_true(uc_bsp_move(&tree, last, uc_xy(51, 50)));
    assert_true(in_leaf(&tree, last));
}

static void a_full_tree_loses_no_actor(void **state)
{
    uc_bsp tree = screen_tree(0);
    uc_actor actors[ACTORS];

    for (int i = 0; i < ACTORS; i++)
        actors[i] = uc_bsp_insert(&tree, uc_disc(5 * i, 3 * i, 1), SHIPS, state);
    assert_false(uc_bsp_has(&tree, uc_bsp_insert(&tree, uc_disc(1, 1, 1), SHIPS, state)));
    for (int i = 0; i < ACTORS; i++)
        assert_true(uc_bsp_move(&tree, actors[i], uc_xy(9, 9)));
    assert_int_equal(uc_bsp_overlap(&tree, uc_disc(9, 9, 0), SHIPS, NULL, 0), ACTORS);
    assert_int_equal(uc_bsp_pairs(&tree, SHIPS, SHIPS, NULL, 0), ACTORS * (ACTORS - 1) / 2);
}

static void stale_and_made_up_handles_are_refused(void **state)
{
    uc_bsp tree = screen_tree(0);
    uc_actor old = uc_bsp_insert(&tree, uc_disc(1, 1, 1), SHIPS, state);

    assert_true(uc_bsp_remove(&tree, old));
    uc_actor heir = uc_bsp_insert(&tree, uc_disc(1, 1, 1), SHIPS, state);
    assert_int_equal(heir.index, old.index);
    const uc_actor bad[] = {old, {0, 0}, {1, 0}, {-1, 1}, {ACTORS, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        assert_false(uc_bsp_move(&tree, bad[i], uc_xy(2, 2)));
        assert_false(uc_bsp_change(&tree, bad[i], 1, SHOTS));
        assert_false(uc_bsp_remove(&tree, bad[i]));
    }
    assert_true(uc_bsp_has(&tree, heir));
}

static void numbers_out_of_range_are_refused(void **state)
{
    uc_bsp tree = screen_tree(0);
    uc_actor actor = uc_bsp_insert(&tree, uc_disc(8192, -8192, 8192), SHIPS, state);
    const uc_sphere bad[] = {uc_disc(8193, 0, 1), uc_disc(0, -8193, 1), uc_disc(65536, 0, 1),
                             uc_disc(0, 0, -1),   uc_disc(0, 0, 8193),  {{0, 0, INT32_MIN}, 1}};

    assert_true(uc_bsp_has(&tree, actor));
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        assert_false(uc_bsp_has(&tree, uc_bsp_insert(&tree, bad[i], SHIPS, state)));
        assert_false(uc_bsp_move(&tree, actor, bad[i].center) &&
                     uc_bsp_change(&tree, actor, bad[i].radius, SHIPS));
    }
    assert_false(uc_bsp_init(&tree, memory, sizeof memory - 1, ACTORS, LEAVES, 0));
    assert_false(uc_bsp_init(&tree, memory, sizeof memory, 0, LEAVES, 0));
    assert_false(uc_bsp_init(&tree, memory, sizeof memory, ACTORS, 0, 0));
    assert_false(uc_bsp_init(&tree, memory, sizeof memory, ACTORS, LEAVES, -1));
    assert_false(uc_bsp_init(&tree, memory, SIZE_MAX, UC_BSP_LIMIT + 1, LEAVES, 0));
}

static void building_from_actors_shares_them_equally(void **state)
{
    uc_bsp tree = screen_tree(1);

    for (int i = 0; i < ACTORS; i++)
        uc_bsp_insert(&tree, uc_disc(i * i / 8 + i, i * 37 % ACTORS, 1), SHIPS, state);
    uc_bsp_build_actors(&tree);
    assert_int_equal(tree.node_count, 2 * LEAVES - 1);
    for (int i = 0; i < tree.node_count; i++) {
        uc_node_info node = uc_bsp_node_info(&tree, i);
        assert_int_equal(node.actor_count, node.front ? 0 : ACTORS / LEAVES);
    }
}

static void a_plane_means_the_same_at_any_scale(void **state)
{
    /* 3x + 4y = 5, in units from the finest to the coarsest. */
    static const int32_t scales[] = {1, 1000, 65536, 429000000};
    uc_bsp tree = screen_tree(0);

    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++) {
        uc_split split = {.plane = {3 * scales[i], 4 * scales[i], 0, -5 * scales[i]}};

        assert_true(uc_bsp_build_planes(&tree, &split, 1));
        uc_plane plane = uc_bsp_node_info(&tree, 0).plane;
        assert_int_equal(plane.a, 39322);
        assert_int_equal(plane.b, 52429);
        assert_in_range(-plane.d, UC_FIXED(1) - 1, UC_FIXED(1) + 1);
    }
}

static void a_wall_faces_right(void **state)
{
    uc_bsp tree = screen_tree(0);
    uc_split split = {.plane = uc_wall(uc_xy(0, 100), uc_xy(200, 300))};
    uc_actor below = uc_bsp_insert(&tree, uc_disc(50, 152, 1), SHIPS, state);
    uc_actor above = uc_bsp_insert(&tree, uc_disc(50, 148, 1), SHIPS, state);

    assert_true(uc_bsp_build_planes(&tree, &split, 1));
    assert_int_equal(home_of(&tree, below), uc_bsp_node_info(&tree, 0).front);
    assert_int_equal(home_of(&tree, above), uc_bsp_node_info(&tree, 0).back);
}

/* Where rounding decides: specks that a segment grazes as it runs along a slanting plane. */
static void a_plane_hides_no_hit_that_lies_on_it(void **state)
{
    uint64_t seed = test_seed();

    for (int round = 0; round < 3000; round++) {
        uc_bsp tree = screen_tree(0);
        uc_vec from = {random_between(&seed, -99, 99), 0, 0};
        uc_vec to = {random_between(&seed, -999, 999), 999, 0};
        uc_split split = {.plane = uc_wall(from, to)};

        for (int i = 0; i < ACTORS / 2; i++) {
            int32_t y = random_between(&seed, 0, to.y), x = from.x + (to.x - from.x) * y / to.y;
            uc_sphere speck = {{x + random_between(&seed, -4, 4), y, 0}, i % 4};
            uc_bsp_insert(&tree, speck, SHIPS, state);
        }
        assert_true(uc_bsp_build_planes(&tree, NULL, 0));
        int hits = uc_bsp_hits(&tree, from, to, SHIPS, NULL, 0);
        assert_true(uc_bsp_build_planes(&tree, &split, 1));
        assert_int_equal(uc_bsp_hits(&tree, from, to, SHIPS, NULL, 0), hits);
    }
}

static void bad_levels_are_refused(void **state)
{
    const uc_plane good = {1, 0, 0, 0};
    const uc_split levels[][4] = {
        {{.plane = {0, 0, 0, 1}}},
        {{.plane = {1, 0, 0, 14190}}},
        {{good, 4, 0}},
        {{good, 0, -1}},
        {{good, 1, 0}, {good, 1, 0}},                             /* a cycle */
        {{good, 1, 2}, {good, 3, 0}, {good, 0, 0}, {good, 0, 0}}, /* five leaves */
    };
    uc_bsp tree = screen_tree(0);

    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        assert_false(uc_bsp_build_planes(&tree, levels[i], 4));
        assert_int_equal(uc_bsp_node_info(&tree, 0).plane.d, UC_FIXED(-160));
    }
}

/* Every plane is crossed, so both kinds of query fill their stacks. */
static void the_deepest_tree_can_be_searched(void **state)
{
    enum { COUNT = UC_BSP_DEPTH + 1 };
    static uint8_t deep[UC_BSP_SIZE(COUNT, COUNT + 1)];
    uc_split splits[COUNT];
    uc_bsp tree;

    assert_true(uc_bsp_init(&tree, deep, sizeof deep, COUNT, COUNT + 1, 0));
    for (int i = 0; i < COUNT; i++)
        splits[i] = (uc_split){{1, 0, 0, 10 * i}, 0, (i + 1) % COUNT};
    assert_false(uc_bsp_build_planes(&tree, splits, COUNT));
    splits[COUNT - 2].back = 0;
    assert_true(uc_bsp_build_planes(&tree, splits, COUNT - 1));
    for (int i = 0; i < COUNT; i++)
        uc_bsp_insert(&tree, uc_disc(-10 * i, 0, 1), SHIPS, state);
    assert_int_equal(uc_bsp_hits(&tree, uc_xy(-999, 0), uc_xy(9, 0), SHIPS, NULL, 0), COUNT);
    assert_int_equal(uc_bsp_overlap(&tree, uc_disc(0, 0, 999), SHIPS, NULL, 0), COUNT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_operations_match_brute_force),
        cmocka_unit_test(answers_are_the_same_everywhere),
        cmocka_unit_test(roots_are_exact),
        cmocka_unit_test(a_shot_hits_where_geometry_says),
        cmocka_unit_test(a_straddler_goes_up_and_comes_down),
        cmocka_unit_test(a_full_node_sends_actors_up_until_it_has_room),
        cmocka_unit_test(a_full_tree_loses_no_actor),
        cmocka_unit_test(stale_and_made_up_handles_are_refused),
        cmocka_unit_test(numbers_out_of_range_are_refused),
        cmocka_unit_test(building_from_actors_shares_them_equally),
        cmocka_unit_test(a_plane_means_the_same_at_any_scale),
        cmocka_unit_test(a_wall_faces_right),
        cmocka_unit_test(a_plane_hides_no_hit_that_lies_on_it),
        cmocka_unit_test(bad_levels_are_refused),
        cmocka_unit_test(the_deepest_tree_can_be_searched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
