/* Choosing planes: from a box, from the actors, or from a level. */
#include "bsp/tree.h"

#include <assert.h>

/* From the origin to a corner of the range: 8192 times the root of 3, rounded up. */
#define CORNER UC_FIXED(14189)

typedef struct box {
    uc_vec low, high;
} box;

/* Gives a leaf a plane and two children, and returns the back one. */
static int divide(uc_bsp *tree, int leaf, uc_vec normal, uc_fixed offset)
{
    bsp_node *node = &tree->nodes[leaf];

    node->normal = normal;
    node->offset = offset;
    node->axis = OBLIQUE;
    for (int axis = 0; axis < 3; axis++)
        if (COORDINATE(&normal, axis) == UNIT && dot(&normal, &normal) == square(UNIT))
            node->axis = axis;
    node->children = tree->node_count;
    tree->node_count += 2;
    return node->children;
}

static int divide_axis(uc_bsp *tree, int leaf, int axis, uc_fixed position)
{
    uc_vec normal = {0, 0, 0};

    COORDINATE(&normal, axis) = UNIT;
    return divide(tree, leaf, normal, -position);
}

static int longest_axis(const box *bounds)
{
    uc_vec size = difference(&bounds->high, &bounds->low);

    if (size.x >= size.y && size.x >= size.z)
        return 0;
    return size.y >= size.z ? 1 : 2;
}

/* The back child has leaves / 2 of the leaves, and so this much of anything. */
static int32_t back_share(int32_t amount, int leaves)
{
    return (int32_t)((int64_t)amount * (leaves / 2) / leaves);
}

/* ---- From a box ---- */

static void cut_box(uc_bsp *tree, int node, const box *bounds, int leaves)
{
    int axis = longest_axis(bounds);
    uc_fixed low = COORDINATE(&bounds->low, axis), high = COORDINATE(&bounds->high, axis);
    box back = *bounds, front = *bounds;

    if (leaves == 1 || low == high)
        return;
    uc_fixed cut = low + back_share(high - low, leaves);
    int children = divide_axis(tree, node, axis, cut);
    COORDINATE(&back.high, axis) = COORDINATE(&front.low, axis) = cut;
    cut_box(tree, children, &back, leaves / 2);
    cut_box(tree, children + 1, &front, leaves - leaves / 2);
}

static void enclose(box *bounds, const uc_vec *point)
{
    for (int axis = 0; axis < 3; axis++) {
        uc_fixed value = COORDINATE(point, axis);
        COORDINATE(&bounds->low, axis) = lesser(COORDINATE(&bounds->low, axis), value);
        COORDINATE(&bounds->high, axis) = greater(COORDINATE(&bounds->high, axis), value);
    }
}

void uc_bsp_build_box(uc_bsp *tree, uc_vec low, uc_vec high)
{
    box bounds;

    assert(point_in_range(&low) && point_in_range(&high));
    bounds.low = bounds.high = low;
    enclose(&bounds, &high);
    uc_bsp_gather(tree);
    cut_box(tree, ROOT, &bounds, tree->leaf_limit);
    uc_bsp_scatter(tree);
}

/* ---- From the actors ---- */

static void swap_entries(uc_bsp *tree, int a, int b)
{
    uc_sphere sphere = tree->spheres[a];
    bsp_tag tag = tree->tags[a];

    tree->spheres[a] = tree->spheres[b];
    tree->tags[a] = tree->tags[b];
    tree->spheres[b] = sphere;
    tree->tags[b] = tag;
}

/* Brings the entries that lie below `cut` to the start, and returns where the others begin. */
static int partition(uc_bsp *tree, int first, int end, int axis, uc_fixed cut)
{
    for (int entry = first; entry < end; entry++)
        if (COORDINATE(&tree->spheres[entry].center, axis) < cut)
            swap_entries(tree, first++, entry);
    return first;
}

static void cut_actors(uc_bsp *tree, int node, int first, int end, int leaves)
{
    box bounds;

    if (leaves == 1 || end - first < 2)
        return;
    bounds.low = bounds.high = tree->spheres[first].center;
    for (int entry = first; entry < end; entry++)
        enclose(&bounds, &tree->spheres[entry].center);
    int axis = longest_axis(&bounds);
    uc_fixed low = COORDINATE(&bounds.low, axis), high = COORDINATE(&bounds.high, axis);
    if (low == high)
        return;

    /* Quickselect, but halving the span of values, so that no order of actors makes it slow. */
    int wanted = first + (int)back_share(end - first, leaves), middle = first;
    uc_fixed cut = high;
    for (int from = first, to = end; low < high;) {
        cut = low + (high - low + 1) / 2;
        middle = partition(tree, from, to, axis, cut);
        if (middle == wanted)
            break;
        if (middle < wanted) {
            from = middle;
            low = cut;
        } else {
            to = middle;
            high = cut - 1;
        }
    }
    int children = divide_axis(tree, node, axis, cut);
    cut_actors(tree, children, first, middle, leaves / 2);
    cut_actors(tree, children + 1, middle, end, leaves - leaves / 2);
}

void uc_bsp_build_actors(uc_bsp *tree)
{
    uc_bsp_gather(tree);
    cut_actors(tree, ROOT, 0, tree->actor_count, tree->leaf_limit);
    uc_bsp_scatter(tree);
}

/* ---- From a level ---- */

/* Returns false if the plane has no direction, or is too far away. */
static bool read_plane(const uc_plane *plane, uc_vec *normal, uc_fixed *offset)
{
    /* Halving a long normal keeps its square within 62 bits. */
    int32_t scale =
        within(plane->a, UNIT) && within(plane->b, UNIT) && within(plane->c, UNIT) ? 1 : 2;
    uc_vec given = vec_of(plane->a / scale, plane->b / scale, plane->c / scale);

    *normal = given;
    if (uc_bsp_normalize(normal) == 0)
        return false;
    /* The length in 32.32: a short normal's would be too coarse in 16.16. */
    int64_t length = dot(normal, &given) >> (UNIT_BITS - 16);
    int64_t distance = plane->d * (INT64_C(0x100000000) / 2 / scale) / (length / 2);
    *offset = (uc_fixed)distance;
    return distance >= -CORNER && distance <= CORNER;
}

/* Spends one of `*spare` leaves on each split that it reaches, so a cycle soon runs out. */
static bool check_split(const uc_split *splits, int count, int index, int depth, int *spare)
{
    uc_vec normal;
    uc_fixed offset;

    if (index < 0 || index >= count || depth == UC_BSP_DEPTH || --*spare < 0)
        return false;
    const uc_split *split = &splits[index];
    return read_plane(&split->plane, &normal, &offset) &&
           (!split->back || check_split(splits, count, split->back, depth + 1, spare)) &&
           (!split->front || check_split(splits, count, split->front, depth + 1, spare));
}

static void copy_split(uc_bsp *tree, int node, const uc_split *splits, int index)
{
    const uc_split *split = &splits[index];
    uc_vec normal;
    uc_fixed offset = 0;

    read_plane(&split->plane, &normal, &offset);
    int children = divide(tree, node, normal, offset);
    if (split->back)
        copy_split(tree, children, splits, split->back);
    if (split->front)
        copy_split(tree, children + 1, splits, split->front);
}

bool uc_bsp_build_planes(uc_bsp *tree, const uc_split *splits, int count)
{
    int spare = tree->leaf_limit - 1;

    if (count != 0 && !check_split(splits, count, 0, 0, &spare))
        return false;
    uc_bsp_gather(tree);
    if (count != 0)
        copy_split(tree, ROOT, splits, 0);
    uc_bsp_scatter(tree);
    return true;
}
