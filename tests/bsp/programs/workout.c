/* Prints a digest of many answers from the BSP, at sizes from a few counts to the whole range.
 * Every PC must print the same. It draws one random number a statement, since compilers differ in
 * the order in which they work out arguments. */
#include <stdio.h>
#include <unchain/unchain.h>

enum { ACTORS = 60, LEAVES = 12, STEPS = 150, MOST = 8 };

static uc_random dice = {1993};
static uc_bsp tree;
static uc_actor actors[ACTORS];
static uint32_t digest, found;
static int bits; /* in a coordinate */

static void note(int32_t value)
{
    digest = (digest ^ (uint32_t)value) * UINT32_C(16777619);
}

static uc_fixed any_coordinate(void)
{
    uc_fixed value = (int32_t)uc_random_next(&dice) >> (31 - bits);

    return value % 8 ? value : (value < 0 ? -1 : 1) * (INT32_C(1) << bits);
}

static uc_vec any_point(void)
{
    uc_vec point;

    point.x = any_coordinate();
    point.y = any_coordinate();
    point.z = any_coordinate() / 4;
    return point;
}

static uc_sphere any_sphere(void)
{
    uc_sphere sphere;

    sphere.center = any_point();
    sphere.radius = (uc_fixed)(uc_random_next(&dice) >> (34 - bits));
    return sphere;
}

static void build(int kind)
{
    uc_split splits[3];

    for (int i = 0; i < 3; i++) {
        uc_vec from = any_point();

        splits[i].plane = uc_wall(from, any_point());
        splits[i].front = i ? 0 : 1;
        splits[i].back = i ? 0 : 2;
    }
    uc_vec corner = any_point();
    if (kind == 0)
        uc_bsp_build_box(&tree, corner, any_point());
    else if (kind == 1)
        uc_bsp_build_actors(&tree);
    else
        note(uc_bsp_build_planes(&tree, splits, 3));
}

static int listed(int count)
{
    note(count);
    found += (uint32_t)count;
    return count < MOST ? count : MOST;
}

static void ask(void)
{
    uc_vec from = any_point(), to = any_point();
    uc_hit hits[MOST];
    uc_actor near_by[MOST];
    uc_pair pairs[MOST];

    if (uc_bsp_nearest(&tree, from, to, 1, hits))
        note(hits[0].distance);
    for (int i = listed(uc_bsp_hits(&tree, from, to, UC_ALL_LAYERS, hits, MOST)); i-- > 0;)
        note(hits[i].actor.index ^ hits[i].point.x ^ hits[i].point.y ^ hits[i].point.z);
    for (int i = listed(uc_bsp_overlap(&tree, any_sphere(), 3, near_by, MOST)); i-- > 0;)
        note(near_by[i].index);
    for (int i = listed(uc_bsp_pairs(&tree, 1, 2, pairs, MOST)); i-- > 0;)
        note(pairs[i].a.index * ACTORS + pairs[i].b.index);
}

int main(void)
{
    static uint8_t memory[UC_BSP_SIZE(ACTORS, LEAVES)];

    for (bits = 5; bits <= 29; bits += 6) {
        if (!uc_bsp_init(&tree, memory, sizeof memory, ACTORS, LEAVES, INT32_C(1) << (bits - 4)))
            return 1;
        for (int step = 0; step < STEPS; step++) {
            uc_actor *actor = &actors[step % ACTORS];

            if (step % 7 == 0)
                note(uc_bsp_remove(&tree, *actor));
            if (step < ACTORS || !uc_bsp_move(&tree, *actor, any_point()))
                *actor = uc_bsp_insert(&tree, any_sphere(), (uc_layers)(1 + step % 3), NULL);
            if (step % 20 == 0)
                build(step % 3);
            if (step % 3 == 0)
                ask();
        }
    }
    printf("%lu found, digest %lu.\n", (unsigned long)found, (unsigned long)digest);
    return 0;
}
