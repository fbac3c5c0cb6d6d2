/* Handles, and keeping each actor in its node. */
#include "bsp/tree.h"

/* NULL if the handle is stale. */
static bsp_slot *slot_of(const uc_bsp *tree, uc_actor actor)
{
    if ((unsigned)actor.index >= (unsigned)tree->actor_limit || actor.generation % 2 == 0)
        return NULL;
    bsp_slot *slot = &tree->slots[actor.index];
    return slot->generation == actor.generation ? slot : NULL;
}

static void append(uc_bsp *tree, int node, uc_sphere sphere, bsp_tag tag)
{
    int entry = tree->nodes[node].first + tree->nodes[node].count++;

    tree->spheres[entry] = sphere;
    tree->tags[entry] = tag;
    tree->slots[tag.actor.index].entry = entry;
}

/* The node's last entry fills the gap. */
static void take_out(uc_bsp *tree, int entry)
{
    bsp_node *node = &tree->nodes[node_of(tree, entry)];
    int last = node->first + --node->count;

    if (entry != last) {
        tree->spheres[entry] = tree->spheres[last];
        tree->tags[entry] = tree->tags[last];
        tree->slots[tree->tags[entry].actor.index].entry = entry;
    }
}

/* Puts an actor in the deepest node that holds it and has room. Its leeway is the least distance
 * that would change any decision on the way down. One that was turned away gets none, so it tries
 * again whenever it moves. */
static void settle(uc_bsp *tree, bsp_slot *slot)
{
    const uc_sphere *sphere = &tree->spheres[slot->entry];
    uc_fixed reach = sphere->radius - tree->thickness;
    uint32_t leeway = UINT32_MAX;
    int entry = slot->entry, home = node_of(tree, entry), at = ROOT, best = ROOT;

    for (bool straddles = false; !straddles && tree->nodes[at].children;) {
        uc_fixed height = height_over(&tree->nodes[at], &sphere->center);
        uc_fixed distance = (uc_fixed)magnitude(height);
        uint32_t margin = (uint32_t)distance - (uint32_t)reach;

        straddles = distance < reach;
        if (straddles)
            margin = 0 - margin;
        else
            at = tree->nodes[at].children + (height >= 0);
        if (margin < leeway)
            leeway = margin;
        if (tree->nodes[at].count < tree->room || at == home)
            best = at;
    }
    slot->anchor = sphere->center;
    slot->leeway = best == at ? leeway : 0;
    if (best != home) {
        append(tree, best, *sphere, tree->tags[entry]);
        take_out(tree, entry);
    }
}

void uc_bsp_gather(uc_bsp *tree)
{
    for (int i = ROOT + 1; i < tree->node_count; i++) {
        bsp_node *node = &tree->nodes[i];

        for (int entry = node->first; entry < node->first + node->count; entry++)
            append(tree, ROOT, tree->spheres[entry], tree->tags[entry]);
        node->count = node->children = 0;
    }
    tree->nodes[ROOT].children = 0;
    tree->node_count = 1;
}

void uc_bsp_scatter(uc_bsp *tree)
{
    /* Backwards, so that an entry which fills a gap has already had its turn. */
    for (int entry = tree->actor_count - 1; entry >= 0; entry--) {
        bsp_slot *slot = &tree->slots[tree->tags[entry].actor.index];

        slot->entry = entry;
        settle(tree, slot);
    }
}

uc_actor uc_bsp_insert(uc_bsp *tree, uc_sphere sphere, uc_layers layers, void *user)
{
    static const uc_actor none = {0, 0};
    bsp_tag tag;

    if (tree->actor_count == tree->actor_limit || !point_in_range(&sphere.center) ||
        !radius_in_range(sphere.radius))
        return none;
    bsp_slot *slot = &tree->slots[tree->free_slot];
    tag.actor.index = tree->free_slot;
    tag.actor.generation = ++slot->generation;
    tag.layers = layers;
    tree->free_slot = slot->entry;
    tree->actor_count++;
    slot->user = user;
    append(tree, ROOT, sphere, tag);
    settle(tree, slot);
    return tag.actor;
}

bool uc_bsp_move_parts(uc_bsp *tree, uc_actor actor, uc_fixed x, uc_fixed y, uc_fixed z)
{
    bsp_slot *slot = slot_of(tree, actor);
    uc_vec center = vec_of(x, y, z);

    if (!slot || !point_in_range(&center))
        return false;
    tree->spheres[slot->entry].center = center;
    if (city_distance(&center, &slot->anchor) > slot->leeway)
        settle(tree, slot);
    return true;
}

bool uc_bsp_change(uc_bsp *tree, uc_actor actor, uc_fixed radius, uc_layers layers)
{
    bsp_slot *slot = slot_of(tree, actor);

    if (!slot || !radius_in_range(radius))
        return false;
    tree->spheres[slot->entry].radius = radius;
    tree->tags[slot->entry].layers = layers;
    settle(tree, slot);
    return true;
}

bool uc_bsp_remove(uc_bsp *tree, uc_actor actor)
{
    bsp_slot *slot = slot_of(tree, actor);

    if (!slot)
        return false;
    take_out(tree, slot->entry);
    slot->generation++;
    slot->entry = tree->free_slot;
    tree->free_slot = actor.index;
    tree->actor_count--;
    return true;
}

bool uc_bsp_has(const uc_bsp *tree, uc_actor actor)
{
    return slot_of(tree, actor) != NULL;
}

void *uc_bsp_user(const uc_bsp *tree, uc_actor actor)
{
    const bsp_slot *slot = slot_of(tree, actor);

    return slot ? slot->user : NULL;
}

bool uc_bsp_actor_info(const uc_bsp *tree, uc_actor actor, uc_actor_info *info)
{
    const bsp_slot *slot = slot_of(tree, actor);

    if (!slot)
        return false;
    info->sphere = tree->spheres[slot->entry];
    info->layers = tree->tags[slot->entry].layers;
    info->node = node_of(tree, slot->entry);
    return true;
}
