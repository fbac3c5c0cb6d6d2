/* Two ways to keep free space.
 *
 * The binary tree puts a box in the corner of the first leaf that holds it, and splits what is left
 * in two. Only leaves are ever searched, so the list is the leaves in order.
 *
 * MaxRects keeps every largest free rectangle, overlapping as they may, and puts a box where its
 * lower edge is highest. Each rectangle that the box touches gives way to its parts on the four
 * sides. Such a part cannot contain an older rectangle, so only the parts need pruning. */
#include "atlas/pack/space.h"

#define AT(list, i) g_array_index(list, area, i)

space space_new(const layout_rules *rules, extent smallest)
{
    int padding = rules->padding;
    area page = {0, 0, rules->page.width + padding, rules->page.height + padding};
    space self = {g_array_new(FALSE, FALSE, sizeof(area)),
                  g_array_new(FALSE, FALSE, sizeof(area)),
                  rules->tree,
                  padding,
                  {smallest.width + padding, smallest.height + padding}};

    g_array_append_val(self.free, page);
    return self;
}

void space_free(space *self)
{
    g_array_unref(self->free);
    g_array_unref(self->cuts);
}

static void offer(space *self, area part)
{
    if (part.width >= self->smallest.width && part.height >= self->smallest.height)
        g_array_append_val(self->cuts, part);
}

static void split_leaf(space *self, guint number, area used)
{
    area leaf = AT(self->free, number);
    area right = {used.x + used.width, leaf.y, leaf.width - used.width, used.height};
    area below = {leaf.x, used.y + used.height, used.width, leaf.height - used.height};

    /* The corner goes to the larger remainder, and the smaller is tried first. */
    if (right.width > below.height) {
        right.height = leaf.height;
        offer(self, below);
        offer(self, right);
    } else {
        below.width = leaf.width;
        offer(self, right);
        offer(self, below);
    }
    g_array_remove_index(self->free, number);
    g_array_insert_vals(self->free, number, self->cuts->data, self->cuts->len);
}

static bool overlaps(area a, area b)
{
    return a.y < b.y + b.height && b.y < a.y + a.height && a.x < b.x + b.width &&
           b.x < a.x + a.width;
}

static bool contains(area a, area b)
{
    return a.y + a.height >= b.y + b.height && a.x <= b.x && a.y <= b.y &&
           a.x + a.width >= b.x + b.width;
}

static bool any_contains(const GArray *list, guint first, area part)
{
    for (guint i = first; i < list->len; i++)
        if (contains(AT(list, i), part))
            return true;
    return false;
}

static void carve(space *self, area used)
{
    int right = used.x + used.width, bottom = used.y + used.height;

    for (guint i = self->free->len; i--;) {
        area old = AT(self->free, i);

        if (!overlaps(old, used))
            continue;
        offer(self, (area){old.x, old.y, used.x - old.x, old.height});
        offer(self, (area){old.x, old.y, old.width, used.y - old.y});
        offer(self, (area){right, old.y, old.x + old.width - right, old.height});
        offer(self, (area){old.x, bottom, old.width, old.y + old.height - bottom});
        g_array_remove_index_fast(self->free, i);
    }
    for (guint i = 0; i < self->cuts->len; i++) {
        area part = AT(self->cuts, i);

        if (!any_contains(self->cuts, i + 1, part) && !any_contains(self->free, 0, part))
            g_array_append_val(self->free, part);
    }
}

typedef struct choice {
    gint64 cost;
    guint number;
    area used;
    bool rotated;
} choice;

static void consider(const space *self, int width, int height, bool rotated, choice *best)
{
    for (guint i = 0; i < self->free->len; i++) {
        area room = AT(self->free, i);

        if (room.width < width || room.height < height)
            continue;

        gint64 cost =
            self->tree ? (gint64)i << 16 | height : (gint64)(room.y + height) << 16 | room.x;

        if (cost < best->cost)
            *best = (choice){cost, i, {room.x, room.y, width, height}, rotated};
        if (self->tree)
            return;
    }
}

bool space_place(space *self, box *item)
{
    int width = item->width + self->padding, height = item->height + self->padding;
    choice best = {.cost = G_MAXINT64};

    consider(self, width, height, false, &best);
    if (item->may_rotate)
        consider(self, height, width, true, &best);
    if (best.cost == G_MAXINT64)
        return false;
    item->x = best.used.x;
    item->y = best.used.y;
    item->rotated = best.rotated;
    g_array_set_size(self->cuts, 0);
    if (self->tree)
        split_leaf(self, best.number, best.used);
    else
        carve(self, best.used);
    return true;
}
