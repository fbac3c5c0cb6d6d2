/* Brute force is a plain array of spheres. A segment is held against two references: the tree's own
 * test of one sphere, which the tree must match exactly, and geometry in floating point, which that
 * test must match to within the tolerance. */
#include "tests/bsp/model.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bsp/ray.h"

#define REQUIRE(condition) require(condition, #condition, __LINE__)

enum { MOST_ACTORS = 96, MOST_LEAVES = 80, MOST_PAIRS = MOST_ACTORS * MOST_ACTORS / 2 };

typedef struct known {
    bool alive;
    uc_actor handle; /* stale, unless alive */
    uc_sphere sphere;
    uc_layers layers;
} known;

typedef struct model {
    fuzz_input input;
    model_counts *counts;
    uc_bsp tree;
    int limit, leaves, alive;
    int scale; /* ordinary coordinates have this many bits */
    known actors[MOST_ACTORS];
    uc_actor removed;
} model;

static void require(bool holds, const char *condition, int line)
{
    if (!holds) {
        fprintf(stderr, "%s:%d: not so: %s\n", __FILE__, line, condition);
        abort();
    }
}

static void digest(model *m, int32_t value)
{
    m->counts->digest = (m->counts->digest ^ (uint32_t)value) * 16777619u;
}

static bool same_actor(uc_actor a, uc_actor b)
{
    return a.index == b.index && a.generation == b.generation;
}

/* ---- Values, leaning towards the awkward ones ---- */

static int pick(model *m, int choices)
{
    return (int)(fuzz_take(&m->input, 1) % (uint32_t)choices);
}

static uc_fixed clamped(int64_t value)
{
    return (uc_fixed)(value < -UC_BSP_RANGE  ? -UC_BSP_RANGE
                      : value > UC_BSP_RANGE ? UC_BSP_RANGE
                                             : value);
}

static uc_fixed pick_bits(model *m, int bits)
{
    return (int32_t)fuzz_take(&m->input, 4) >> (31 - bits);
}

static uc_fixed pick_coordinate(model *m)
{
    switch (pick(m, 16)) {
    case 0: return 0;
    case 1: return UC_BSP_RANGE - pick(m, 2);
    case 2: return -UC_BSP_RANGE + pick(m, 2);
    case 3:
    case 4: return (pick(m, 9) - 4) * (1 << (m->scale - 2)); /* where a box's planes fall */
    default: return pick_bits(m, m->scale);
    }
}

static uc_vec pick_near(model *m, uc_vec point, int bits)
{
    for (int axis = 0; axis < 3; axis++)
        COORDINATE(&point, axis) = clamped((int64_t)COORDINATE(&point, axis) + pick_bits(m, bits));
    return point;
}

static uc_vec pick_point(model *m)
{
    const known *other = &m->actors[pick(m, m->limit)];
    int kind = pick(m, 8);
    uc_vec point = other->sphere.center;

    if (kind == 0)
        return point;
    if (kind == 1)
        return pick_near(m, point, pick(m, m->scale));
    if (kind == 2) { /* on its surface, or a count away */
        point.x = clamped((int64_t)point.x + other->sphere.radius + pick(m, 3) - 1);
        return point;
    }
    point.x = pick_coordinate(m);
    point.y = pick_coordinate(m);
    point.z = kind < 6 ? 0 : pick_coordinate(m);
    return point;
}

static uc_fixed pick_radius(model *m)
{
    switch (pick(m, 32)) {
    case 0: return UC_BSP_RANGE;
    case 1: return abs(pick_bits(m, 29));
    case 2:
    case 3: return 0;
    default: return abs(pick_bits(m, m->scale - 2));
    }
}

static uc_sphere pick_sphere(model *m)
{
    uc_sphere sphere = {.center = pick_point(m)};

    sphere.radius = pick_radius(m);
    return sphere;
}

static uc_layers pick_layers(model *m)
{
    return pick(m, 2) ? UC_ALL_LAYERS : (uc_layers)(pick(m, 8) * 0x2001);
}

/* ---- Geometry, afresh ---- */

static double length_of(double x, double y, double z)
{
    return sqrt(x * x + y * y + z * z);
}

static double distance_between(uc_vec a, uc_vec b)
{
    return length_of((double)a.x - b.x, (double)a.y - b.y, (double)a.z - b.z);
}

/* From a point to the first `length` of a segment. */
static double distance_to_segment(uc_vec point, uc_vec from, uc_vec to, double length)
{
    double whole = distance_between(from, to);
    double x = (double)point.x - from.x, y = (double)point.y - from.y, z = (double)point.z - from.z;

    if (whole == 0)
        return length_of(x, y, z);
    double dx = (to.x - from.x) / whole, dy = (to.y - from.y) / whole, dz = (to.z - from.z) / whole;
    double along = fmax(0, fmin(fmin(length, whole), x * dx + y * dy + z * dz));
    return length_of(x - along * dx, y - along * dy, z - along * dz);
}

static bool spheres_touch(uc_sphere a, uc_sphere b)
{
    int64_t x = a.center.x - b.center.x, y = a.center.y - b.center.y, z = a.center.z - b.center.z;
    int64_t reach = a.radius + b.radius;

    return x * x + y * y + z * z <= reach * reach;
}

static void check_touch(uc_sphere sphere, uc_vec from, uc_vec to, const uc_hit *hit)
{
    bool starts_inside = spheres_touch(sphere, (uc_sphere){from, 0});
    double inner = sphere.radius - UC_BSP_TOLERANCE;

    if (hit->distance == MISS) {
        REQUIRE(!starts_inside && distance_to_segment(sphere.center, from, to, INFINITY) > inner);
    } else if (starts_inside) {
        REQUIRE(hit->distance == 0 && distance_between(hit->point, from) == 0);
    } else {
        REQUIRE(distance_between(from, to) > 0);
        REQUIRE(fabs(distance_between(hit->point, sphere.center) - sphere.radius) <=
                UC_BSP_TOLERANCE);
        REQUIRE(fabs(distance_between(hit->point, from) - hit->distance) <= UC_BSP_TOLERANCE);
        REQUIRE(distance_to_segment(hit->point, from, to, INFINITY) <= UC_BSP_TOLERANCE);
        REQUIRE(distance_to_segment(sphere.center, from, to, hit->distance) >= inner);
    }
}

/* ---- The tree's own shape ---- */

static double true_height(const bsp_node *node, uc_vec p)
{
    const uc_vec *n = &node->normal;

    return ((double)n->x * p.x + (double)n->y * p.y + (double)n->z * p.z) / UNIT + node->offset;
}

/* Whether `node` is at or below `at`. If so, the sphere must be on its side of each plane between.
 */
static bool check_path(const uc_bsp *tree, int at, int node, uc_sphere sphere)
{
    const bsp_node *above = &tree->nodes[at];

    for (int side = 0; at != node && above->children && side < 2; side++) {
        if (check_path(tree, above->children + side, node, sphere)) {
            double inside = true_height(above, sphere.center) * (side ? 1 : -1);
            REQUIRE(inside >= sphere.radius - tree->thickness - UC_BSP_TOLERANCE);
            return true;
        }
    }
    return at == node;
}

/* An actor that has just settled is in a leaf, or has a reason not to go down. */
static void check_depth(model *m, const known *actor)
{
    const bsp_node *node =
        &m->tree.nodes[node_of(&m->tree, m->tree.slots[actor->handle.index].entry)];
    double height = true_height(node, actor->sphere.center);

    if (!node->children || fabs(height) < 1)
        return;
    if (fabs(height) < actor->sphere.radius - m->tree.thickness + 1) {
        m->counts->straddlers++;
    } else {
        REQUIRE(m->tree.nodes[node->children + (height > 0)].count == m->tree.room);
        m->counts->turned_away++;
    }
}

static void check_actors(model *m)
{
    int held = 0;

    for (int i = 0; i < m->tree.node_count; i++) {
        int count = uc_bsp_node_info(&m->tree, i).actor_count;
        REQUIRE(i == ROOT || count <= UC_BSP_ROOM(m->limit, m->leaves));
        held += count;
    }
    REQUIRE(held == m->alive && m->tree.actor_count == m->alive);
    REQUIRE(m->tree.node_count < 2 * m->leaves && !uc_bsp_has(&m->tree, m->removed));
    for (known *actor = m->actors; actor < m->actors + m->limit; actor++) {
        uc_actor_info info;

        REQUIRE(uc_bsp_actor_info(&m->tree, actor->handle, &info) == actor->alive);
        REQUIRE(uc_bsp_user(&m->tree, actor->handle) == (actor->alive ? m : NULL));
        if (actor->alive) {
            REQUIRE(memcmp(&info.sphere, &actor->sphere, sizeof info.sphere) == 0);
            REQUIRE(info.layers == actor->layers);
            REQUIRE(check_path(&m->tree, ROOT, info.node, info.sphere));
        }
    }
}

/* ---- Changes ---- */

static void insert(model *m)
{
    known actor = {.alive = true, .sphere = pick_sphere(m)};

    actor.layers = pick_layers(m);
    for (int copies = pick(m, 8) ? 1 : pick(m, 40); copies > 0; copies--) {
        actor.handle = uc_bsp_insert(&m->tree, actor.sphere, actor.layers, m);
        REQUIRE(uc_bsp_has(&m->tree, actor.handle) == (m->alive < m->limit));
        if (m->alive == m->limit) {
            m->counts->refused_full++;
            return;
        }
        REQUIRE(!m->actors[actor.handle.index].alive);
        m->actors[actor.handle.index] = actor;
        m->alive++;
        check_depth(m, &actor);
    }
}

/* A jump, or a walk in small steps that wears its leeway down. */
static void move(model *m)
{
    known *actor = &m->actors[pick(m, m->limit)];
    bool jumps = pick(m, 2);
    uc_vec step = pick_near(m, (uc_vec){0, 0, 0}, pick(m, m->scale));

    for (int steps = jumps ? 1 : pick(m, 30); steps > 0; steps--) {
        uc_vec to = jumps ? pick_point(m) : difference(&actor->sphere.center, &step);
        bool legal = actor->alive && abs(to.x) <= UC_BSP_RANGE && abs(to.y) <= UC_BSP_RANGE &&
                     abs(to.z) <= UC_BSP_RANGE;

        REQUIRE(uc_bsp_move(&m->tree, actor->handle, to) == legal);
        if (legal)
            actor->sphere.center = to;
    }
}

static void change(model *m)
{
    known *actor = &m->actors[pick(m, m->limit)];

    actor->sphere.radius = pick_radius(m);
    actor->layers = pick_layers(m);
    REQUIRE(uc_bsp_change(&m->tree, actor->handle, actor->sphere.radius, actor->layers) ==
            actor->alive);
    if (actor->alive)
        check_depth(m, actor);
}

static void remove_one(model *m)
{
    known *actor = &m->actors[pick(m, m->limit)];

    REQUIRE(!uc_bsp_remove(&m->tree, m->removed));
    REQUIRE(uc_bsp_remove(&m->tree, actor->handle) == actor->alive);
    m->counts->stale += !actor->alive;
    m->alive -= actor->alive;
    m->removed = actor->handle;
    actor->alive = false;
}

static uc_plane pick_plane(model *m)
{
    uc_vec point = pick_point(m);

    if (pick(m, 2))
        return uc_wall(point, pick_point(m));
    uc_vec n = pick_near(m, (uc_vec){0, 0, 0}, 14);
    return (uc_plane){n.x, n.y, n.z, (uc_fixed)(-dot(&n, &point) >> 16)};
}

/* A bushy tree or one long chain, and now and then one with a plane or an index of pure noise. */
static void build_level(model *m)
{
    uc_split splits[MOST_LEAVES] = {0};
    int count = pick(m, m->leaves + 1), nodes = m->tree.node_count;
    bool chain = pick(m, 3) == 0;

    for (int i = 0; i < count; i++) {
        uc_split *parent = &splits[chain && i ? i - 1 : (i - 1) / 2];

        splits[i].plane = pick_plane(m);
        if (splits[i].plane.a == 0 && splits[i].plane.b == 0)
            splits[i].plane.a = -UC_FIXED(1);
        *(i % 2 ? &parent->front : &parent->back) = i;
    }
    uc_split *victim = &splits[pick(m, m->leaves)];
    int damage = pick(m, 8);
    if (damage == 0)
        victim->front = pick(m, 100) - 2;
    for (int i = 0; damage == 1 && i < 4; i++)
        *(uc_fixed *[]){&victim->plane.a, &victim->plane.b, &victim->plane.c, &victim->plane.d}[i] =
            pick_bits(m, pick(m, 32));
    if (uc_bsp_build_planes(&m->tree, splits, count))
        m->counts->levels++;
    else
        REQUIRE(m->tree.node_count == nodes);
}

static void build(model *m)
{
    uc_fixed edge = 1 << m->scale;
    uc_vec corner = pick_point(m);

    switch (pick(m, 5)) {
    case 0: uc_bsp_build_box(&m->tree, (uc_vec){-edge, -edge, 0}, (uc_vec){edge, edge, 0}); break;
    case 1: uc_bsp_build_box(&m->tree, corner, pick_point(m)); break;
    case 2: uc_bsp_build_actors(&m->tree); break;
    default: build_level(m);
    }
}

/* ---- Queries ---- */

static int compare_hits(const void *a, const void *b)
{
    const uc_hit *one = a, *other = b;

    return one->distance != other->distance ? one->distance - other->distance
                                            : one->actor.index - other->actor.index;
}

static void cast(model *m)
{
    uc_vec from = pick_point(m), to = pick(m, 8) ? pick_point(m) : from;
    uc_layers layers = pick_layers(m);
    bsp_ray ray = ray_between(&from, &to);
    uc_hit expected[MOST_ACTORS], got[MOST_ACTORS + 1] = {0}, nearest = {0};
    int count = 0, capacity = pick(m, 2) ? MOST_ACTORS : pick(m, 6);

    for (const known *actor = m->actors; actor < m->actors + m->limit; actor++) {
        if (actor->alive && actor->layers & layers) {
            uc_hit hit = {.actor = actor->handle, .distance = first_touch(&ray, &actor->sphere)};

            hit.point = point_along(&ray, hit.distance);
            check_touch(actor->sphere, from, to, &hit);
            if (hit.distance != MISS)
                expected[count++] = hit;
        }
    }
    qsort(expected, (size_t)count, sizeof *expected, compare_hits);
    REQUIRE(uc_bsp_hits(&m->tree, from, to, layers, got, capacity) == count);
    int kept = count < capacity ? count : capacity;
    REQUIRE(memcmp(got, expected, (size_t)kept * sizeof *got) == 0);
    REQUIRE(got[kept].actor.generation == 0);
    REQUIRE(uc_bsp_nearest(&m->tree, from, to, layers, &nearest) == (count > 0));
    REQUIRE(memcmp(&nearest, count ? expected : &got[kept], sizeof nearest) == 0);
    m->counts->hits += count;
    for (int i = 0; i < kept; i++)
        digest(m, got[i].distance ^ got[i].point.x ^ got[i].actor.index);
}

static const known *living(const model *m, uc_actor handle, uc_layers layers)
{
    REQUIRE(handle.index >= 0 && handle.index < m->limit);
    const known *actor = &m->actors[handle.index];
    REQUIRE(actor->alive && same_actor(actor->handle, handle) && actor->layers & layers);
    return actor;
}

static void overlap(model *m)
{
    uc_sphere sphere = pick_sphere(m);
    uc_layers layers = pick_layers(m);
    uc_actor got[MOST_ACTORS], first[1];
    bool seen[MOST_ACTORS] = {false};
    int count = uc_bsp_overlap(&m->tree, sphere, layers, got, MOST_ACTORS);

    REQUIRE(uc_bsp_overlap(&m->tree, sphere, layers, first, 1) == count);
    for (int i = 0; i < count; i++) {
        REQUIRE(!seen[living(m, got[i], layers) - m->actors]);
        seen[got[i].index] = true;
        digest(m, got[i].index);
    }
    for (const known *actor = m->actors; actor < m->actors + m->limit; actor++)
        REQUIRE(seen[actor - m->actors] ==
                (actor->alive && actor->layers & layers && spheres_touch(actor->sphere, sphere)));
    m->counts->overlaps += count;
}

static void pairs(model *m)
{
    static uc_pair got[MOST_PAIRS];
    uc_layers a = pick_layers(m), b = pick_layers(m);
    bool seen[MOST_ACTORS][MOST_ACTORS] = {{false}};
    int count = uc_bsp_pairs(&m->tree, a, b, got, MOST_PAIRS);

    REQUIRE(count <= MOST_PAIRS && uc_bsp_pairs(&m->tree, a, b, NULL, 0) == count);
    for (const uc_pair *pair = got; pair < got + count; pair++) {
        REQUIRE(living(m, pair->a, a) != living(m, pair->b, b));
        REQUIRE(!seen[pair->a.index][pair->b.index]);
        seen[pair->a.index][pair->b.index] = seen[pair->b.index][pair->a.index] = true;
        digest(m, pair->a.index << 8 | pair->b.index);
    }
    for (int i = 0; i < m->limit; i++) {
        for (int j = 0; j < i; j++) {
            const known *one = &m->actors[i], *other = &m->actors[j];
            bool wanted =
                (one->layers & a && other->layers & b) || (one->layers & b && other->layers & a);

            REQUIRE(seen[i][j] == (one->alive && other->alive && wanted &&
                                   spheres_touch(one->sphere, other->sphere)));
        }
    }
    m->counts->pairs += count;
}

void model_run(fuzz_input input, model_counts *counts)
{
    static void (*const operations[])(model *) = {insert, insert, insert,     insert, move,   move,
                                                  move,   change, remove_one, cast,   cast,   cast,
                                                  cast,   build,  overlap,    pairs,  overlap};
    model m = {.input = input, .counts = counts};

    m.limit = 1 + pick(&m, MOST_ACTORS);
    m.leaves = 1 + pick(&m, MOST_LEAVES);
    m.scale = pick(&m, 3) ? 2 + pick(&m, 28) : 29;

    /* Exactly the size asked for and at any alignment, so that a sanitizer sees any overrun. */
    size_t size = UC_BSP_SIZE((size_t)m.limit, (size_t)m.leaves), skew = (size_t)pick(&m, 64);
    uint8_t *memory = malloc(skew + size);
    REQUIRE(memory != NULL);
    REQUIRE(uc_bsp_init(&m.tree, memory + skew, size, m.limit, m.leaves,
                        pick(&m, 2) ? pick_radius(&m) : 0));
    build(&m);
    while (m.input.size > 0) {
        operations[pick(&m, sizeof operations / sizeof *operations)](&m);
        if (pick(&m, 8) == 0)
            check_actors(&m);
    }
    check_actors(&m);
    free(memory);
}
