/* Scene 5: the BSP's planes, its actors, and a ray to steer among them. */
#include <stdio.h>

#include "controls.h"
#include "scene.h"

enum { ACTORS = 44, LEAVES = 16, MOST_HITS = 12, THICKNESS = 2 };
enum { TOP = 12, BOTTOM = VIEW_HEIGHT - 12, RAY_LENGTH = 400, REBUILD_FRAMES = 60 };

typedef enum builder { FROM_BOX, FROM_ACTORS, FROM_LEVEL, BUILDERS } builder;

typedef struct ball {
    uc_actor actor;
    uc_vec at, speed;
    int radius;
    bool touching;
} ball;

/* Where a node's plane crosses its cell. */
typedef struct line {
    uc_vec from, to;
    int depth;
} line;

static struct {
    uc_bsp tree;
    uint8_t memory[UC_BSP_SIZE(ACTORS, LEAVES)];
    builder builder;
    ball balls[ACTORS];
    line lines[LEAVES - 1];
    int line_count;
    uc_vec gun;
    int aim;
    bool steered;
} world;

/* ---- The planes ---- */

/* In 256ths of a pixel. */
static int32_t height_over(const uc_plane *plane, const uc_vec *point)
{
    return (int32_t)(((int64_t)plane->a * point->x + (int64_t)plane->b * point->y) >> 24) +
           (plane->d >> 8);
}

/* Keeps the part that is in front of the plane. */
static void trim(line *l, const uc_plane *plane)
{
    int32_t from = height_over(plane, &l->from), to = height_over(plane, &l->to);

    if (from < 0 && to < 0) {
        l->to = l->from;
    } else if (from < 0 || to < 0) {
        uc_vec crossing = l->from;

        crossing.x += (uc_fixed)((int64_t)(l->to.x - l->from.x) * from / (from - to));
        crossing.y += (uc_fixed)((int64_t)(l->to.y - l->from.y) * from / (from - to));
        *(from < 0 ? &l->from : &l->to) = crossing;
    }
}

static void reverse(uc_plane *plane)
{
    plane->a = -plane->a;
    plane->b = -plane->b;
    plane->d = -plane->d;
}

/* `walls` holds the planes above this node, each facing into its cell. */
static void find_lines(int index, uc_plane *walls, int depth)
{
    uc_node_info node = uc_bsp_node_info(&world.tree, index);

    if (!node.front)
        return;
    line *l = &world.lines[world.line_count++];
    int32_t distance = UC_WHOLE(-node.plane.d);
    l->from.x = node.plane.a * distance - node.plane.b * RAY_LENGTH;
    l->from.y = node.plane.b * distance + node.plane.a * RAY_LENGTH;
    l->to.x = node.plane.a * distance + node.plane.b * RAY_LENGTH;
    l->to.y = node.plane.b * distance - node.plane.a * RAY_LENGTH;
    l->depth = depth;
    for (int i = 0; i < depth; i++)
        trim(l, &walls[i]);

    walls[depth] = node.plane;
    find_lines(node.front, walls, depth + 1);
    reverse(&walls[depth]);
    find_lines(node.back, walls, depth + 1);
}

static void build_level(void)
{
    static const struct {
        int x0, y0, x1, y1, front, back;
    } walls[] = {
        {190, 0, 130, 216, 1, 2}, {0, 80, 160, 125, 3, 4}, {160, 90, 320, 130, 5, 6},
        {90, 100, 50, 216, 0, 0}, {60, 0, 100, 110, 0, 0}, {220, 100, 260, 216, 0, 0},
        {270, 0, 235, 110, 0, 0},
    };
    enum { COUNT = sizeof walls / sizeof *walls };
    uc_split splits[COUNT];

    for (int i = 0; i < COUNT; i++) {
        splits[i].plane = uc_wall(uc_xy(walls[i].x0, walls[i].y0), uc_xy(walls[i].x1, walls[i].y1));
        splits[i].front = walls[i].front;
        splits[i].back = walls[i].back;
    }
    uc_bsp_build_planes(&world.tree, splits, COUNT);
}

static void build(void)
{
    uc_plane walls[LEAVES];

    if (world.builder == FROM_BOX)
        uc_bsp_build_box(&world.tree, uc_xy(0, TOP), uc_xy(VIEW_WIDTH, BOTTOM));
    else if (world.builder == FROM_ACTORS)
        uc_bsp_build_actors(&world.tree);
    else
        build_level();
    world.line_count = 0;
    find_lines(0, walls, 0);
}

/* ---- The actors and the ray ---- */

static void populate(void)
{
    uc_random dice = {1996};

    uc_bsp_init(&world.tree, world.memory, sizeof world.memory, ACTORS, LEAVES,
                UC_FIXED(THICKNESS));
    for (ball *b = world.balls; b < world.balls + ACTORS; b++) {
        b->radius = b < world.balls + 4 ? 11 : uc_random_between(&dice, 3, 6);
        int x = uc_random_between(&dice, b->radius, VIEW_WIDTH - b->radius);
        int y = uc_random_between(&dice, TOP + b->radius, BOTTOM - b->radius);

        b->at = uc_xy(x, y);
        b->speed.x = uc_random_between(&dice, -30000, 30000);
        b->speed.y = uc_random_between(&dice, -30000, 30000);
        b->actor = uc_bsp_insert(&world.tree, uc_disc(x, y, b->radius), 1, b);
    }
}

static void bounce(uc_fixed *at, uc_fixed *speed, int low, int high)
{
    if (*at + *speed < UC_FIXED(low) || *at + *speed > UC_FIXED(high))
        *speed = -*speed;
    *at += *speed;
}

static void move_balls(void)
{
    uc_pair pairs[ACTORS];

    for (ball *b = world.balls; b < world.balls + ACTORS; b++) {
        bounce(&b->at.x, &b->speed.x, b->radius, VIEW_WIDTH - b->radius);
        bounce(&b->at.y, &b->speed.y, TOP + b->radius, BOTTOM - b->radius);
        uc_bsp_move(&world.tree, b->actor, b->at);
        b->touching = false;
    }
    int count = uc_bsp_pairs(&world.tree, UC_ALL_LAYERS, UC_ALL_LAYERS, pairs, ACTORS);
    for (int i = 0; i < count && i < ACTORS; i++) {
        ball *a = uc_bsp_user(&world.tree, pairs[i].a), *b = uc_bsp_user(&world.tree, pairs[i].b);
        a->touching = b->touching = true;
    }
}

static uc_vec ahead_of_gun(int distance)
{
    uc_vec point = world.gun;

    point.x += (uc_fixed)uc_cos(world.aim, 16384) * 4 * distance;
    point.y += (uc_fixed)uc_sin(world.aim, 16384) * 4 * distance;
    return point;
}

/* It sweeps by itself until someone takes it over. */
static void steer_gun(unsigned frame)
{
    controls keys = controls_from_keys();
    uc_vec next = ahead_of_gun(-2 * keys.y);

    world.steered |= keys.x || keys.y;
    world.aim = (world.aim + (world.steered ? keys.x : frame % 4 == 0)) % UC_TURN;
    if (next.x >= 0 && next.x < UC_FIXED(VIEW_WIDTH) && next.y >= UC_FIXED(TOP) &&
        next.y < UC_FIXED(BOTTOM))
        world.gun = next;
}

/* ---- The picture ---- */

enum { IN_LEAF = RAMP_CYAN + 11, PUSHED_UP = RAMP_GOLD + 12, TOUCHING = RAMP_RED + 11 };
enum { RAY = RAMP_GREEN + 14, RAY_BEYOND = RAMP_GREEN + 6 };

static void draw_between(const uc_canvas *canvas, const uc_vec *from, const uc_vec *to, int color)
{
    uc_draw_line(canvas, UC_WHOLE(from->x), UC_WHOLE(from->y), UC_WHOLE(to->x), UC_WHOLE(to->y),
                 (uint8_t)color);
}

static void draw_ball(const uc_canvas *canvas, const ball *b)
{
    uc_actor_info info;

    uc_bsp_actor_info(&world.tree, b->actor, &info);
    bool in_leaf = !uc_bsp_node_info(&world.tree, info.node).front;
    uc_draw_circle(canvas, UC_WHOLE(b->at.x), UC_WHOLE(b->at.y), b->radius,
                   b->touching ? TOUCHING
                   : in_leaf   ? IN_LEAF
                               : PUSHED_UP);
}

/* Returns how many actors the ray passes through. */
static int draw_ray(const uc_canvas *canvas)
{
    uc_vec end = ahead_of_gun(RAY_LENGTH), stop = end;
    uc_hit hits[MOST_HITS];
    int count = uc_bsp_hits(&world.tree, world.gun, end, UC_ALL_LAYERS, hits, MOST_HITS);

    if (count > 0) {
        const ball *b = uc_bsp_user(&world.tree, hits[0].actor);

        stop = hits[0].point;
        uc_fill_circle(canvas, UC_WHOLE(b->at.x), UC_WHOLE(b->at.y), b->radius - 1, RAMP_GREEN + 9);
        draw_between(canvas, &stop, &end, RAY_BEYOND);
    }
    draw_between(canvas, &world.gun, &stop, RAY);
    for (int i = 0; i < count && i < MOST_HITS; i++)
        uc_fill_circle(canvas, UC_WHOLE(hits[i].point.x), UC_WHOLE(hits[i].point.y), 1,
                       COLOR_WHITE);
    uc_fill_circle(canvas, UC_WHOLE(world.gun.x), UC_WHOLE(world.gun.y), 3, COLOR_WHITE);
    return count;
}

static void draw_labels(const uc_canvas *canvas)
{
    static const char *const sources[] = {"Planes from a box", "Planes from the actors",
                                          "Planes from a level"};

    uc_clear(canvas, COLOR_INK);
    uc_draw_text(canvas, sources[world.builder], 4, 2, COLOR_WHITE);
    uc_draw_text(canvas, "Hits", VIEW_WIDTH - 60, 2, RAY);
    uc_draw_text(canvas, "In a leaf", 4, BOTTOM + 3, IN_LEAF);
    uc_draw_text(canvas, "Pushed up", 124, BOTTOM + 3, PUSHED_UP);
    uc_draw_text(canvas, "Touching", VIEW_WIDTH - 68, BOTTOM + 3, TOUCHING);
}

static void draw(const uc_canvas *page)
{
    static const uc_rect area = {0, TOP, VIEW_WIDTH, BOTTOM - TOP};
    uc_canvas field = *page;
    char count[8];

    uc_clip(&field, area);
    uc_clear(&field, RAMP_BLUE + 1);
    for (const line *l = world.lines; l < world.lines + world.line_count; l++)
        draw_between(&field, &l->from, &l->to, RAMP_BLUE + 12 - 2 * l->depth);
    for (int i = 0; i < ACTORS; i++)
        draw_ball(&field, &world.balls[i]);
    sprintf(count, "%2d", draw_ray(&field));
    uc_fill_rect(page, VIEW_WIDTH - 20, 2, 16, 8, COLOR_INK);
    uc_draw_text(page, count, VIEW_WIDTH - 20, 2, RAY);
}

void scene_tree(void)
{
    uc_screen screen = scene_open("BSP OF MOVING ACTORS", "Arrows: steer the ray  Space: planes");
    int pages_to_label = 2;
    uc_key pressed;

    world.builder = FROM_BOX;
    world.gun = uc_xy(50, 70);
    world.aim = 0;
    world.steered = false;
    populate();
    for (unsigned frame = 0; scene_continues(&pressed); frame++) {
        if (pressed == UC_KEY_SPACE) {
            world.builder = (builder)((world.builder + 1) % BUILDERS);
            pages_to_label = 2;
        }
        if (pages_to_label == 2 || (world.builder == FROM_ACTORS && frame % REBUILD_FRAMES == 0))
            build();
        if (pages_to_label > 0) {
            draw_labels(&screen.back);
            pages_to_label--;
        }
        move_balls();
        steer_gun(frame);
        draw(&screen.back);
        uc_planar_flip(&screen);
    }
}
