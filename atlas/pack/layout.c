/* Fills one page at a time, tallest box first, passing over those that do not fit.
 *
 * Trying every waiting box on every page would cost pages times boxes. So the boxes wait in order
 * of height under a tree of minimum widths, which names the next one that a free area can hold. */
#include "atlas/pack/layout.h"
#include "atlas/pack/space.h"

#include <limits.h>

typedef struct queue {
    box **boxes;
    int count, waiting;
    bool turning;    /* some may rotate, so all are measured lying flat */
    extent smallest; /* of any box, either way up if turning */
    int leaves;      /* a power of two */
    int *narrowest;  /* node n covers 2n and 2n + 1; leaves + i is box i, or INT_MAX once placed */
} queue;

static extent measure(const queue *self, int width, int height)
{
    return self->turning && height > width ? (extent){height, width} : (extent){width, height};
}

static extent size_of(const queue *self, const box *item)
{
    return measure(self, item->width, item->height);
}

static int tallest_first(const void *a, const void *b, void *self)
{
    extent first = size_of(self, *(box *const *)a), second = size_of(self, *(box *const *)b);

    return first.height != second.height ? second.height - first.height
                                         : second.width - first.width;
}

static void set_width(queue *self, int number, int width)
{
    int *node = self->narrowest, n = self->leaves + number;

    for (node[n] = width; n /= 2;)
        node[n] = MIN(node[2 * n], node[2 * n + 1]);
}

/* Sorts the list, which must outlive the queue. */
static queue queue_new(GPtrArray *list)
{
    queue self = {(box **)list->pdata, (int)list->len, (int)list->len,
                  .smallest = {INT_MAX, INT_MAX}, .leaves = 1};

    for (int i = 0; i < self.count; i++)
        self.turning |= self.boxes[i]->may_rotate;
    g_ptr_array_sort_with_data(list, tallest_first, &self); /* a stable sort */
    while (self.leaves <= self.count)
        self.leaves *= 2;
    self.narrowest = g_new(int, 2 * (gsize)self.leaves);
    for (int n = 0; n < 2 * self.leaves; n++)
        self.narrowest[n] = INT_MAX;
    for (int i = 0; i < self.count; i++) {
        extent size = size_of(&self, self.boxes[i]);

        set_width(&self, i, size.width);
        self.smallest.width = MIN(self.smallest.width, self.turning ? size.height : size.width);
        self.smallest.height = size.height;
    }
    return self;
}

/* The first waiting box from `first` on that is no wider than this, or `count`. */
static int first_as_narrow(const queue *self, int first, int width)
{
    int n = self->leaves + first;

    for (; self->narrowest[n] > width; n++) {
        while (n & 1)
            n /= 2;
        if (!n)
            return self->count;
    }
    while (n < self->leaves)
        n = self->narrowest[2 * n] <= width ? 2 * n : 2 * n + 1;
    return n - self->leaves;
}

static int first_as_short(const queue *self, int first, int last, int height)
{
    while (first < last) {
        int middle = first + (last - first) / 2;

        if (size_of(self, self->boxes[middle]).height > height)
            first = middle + 1;
        else
            last = middle;
    }
    return first;
}

static int first_to_fit(const queue *self, int first, const space *page)
{
    int best = self->count;

    for (guint i = 0; i < page->free->len && best > first; i++) {
        area free = g_array_index(page->free, area, i);
        extent room = measure(self, free.width - page->padding, free.height - page->padding);

        if (size_of(self, self->boxes[best - 1]).height <= room.height) {
            int found =
                first_as_narrow(self, first_as_short(self, first, best, room.height), room.width);

            best = MIN(best, found);
        }
    }
    return best;
}

static extent fill_page(queue *self, const layout_rules *rules, int number)
{
    space page = space_new(rules, self->smallest);
    extent used = {0, 0};

    for (int i = first_as_narrow(self, 0, INT_MAX - 1); i < self->count;) {
        box *item = self->boxes[i];

        if (!space_place(&page, item)) {
            i = first_to_fit(self, i + 1, &page);
            continue;
        }
        item->page = number;
        used.width = MAX(used.width, item->x + (item->rotated ? item->height : item->width));
        used.height = MAX(used.height, item->y + (item->rotated ? item->width : item->height));
        self->waiting--;
        set_width(self, i, INT_MAX);
        i = first_as_narrow(self, i + 1, INT_MAX - 1);
    }
    space_free(&page);
    return used;
}

/* Returns the area that they take on one such page, or INT_MAX if they need more. */
static int try_page(GPtrArray *list, const layout_rules *rules, int number, extent *used)
{
    queue trial = queue_new(list);

    *used = fill_page(&trial, rules, number);
    g_free(trial.narrowest);
    return trial.waiting ? INT_MAX : used->width * used->height;
}

/* The last page is seldom full, and at full width would be a ragged strip. Try squarer ones. */
static void tighten(GPtrArray *list, layout_rules rules, int number, extent *used)
{
    enum { TRIALS = 6 };
    int limit = rules.page.width, best_width = limit, least = used->width * used->height;
    int covered = 0, width = 1;

    for (guint i = 0; i < list->len; i++) {
        const box *item = list->pdata[i];

        covered += item->width * item->height;
        width = MAX(width, item->may_rotate ? MIN(item->width, item->height) : item->width);
    }
    if (least - covered <= least / 50)
        return;
    while (width * width < covered)
        width++;
    for (int i = 0; i < TRIALS && width < limit; i++, width += width / 8 + 1) {
        rules.page.width = width;

        int taken = try_page(list, &rules, number, used);

        if (taken < least)
            least = taken, best_width = width;
    }
    rules.page.width = best_width;
    try_page(list, &rules, number, used);
}

bool box_fits(const box *self, extent page)
{
    return (self->width <= page.width && self->height <= page.height) ||
           (self->may_rotate && self->height <= page.width && self->width <= page.height);
}

static void fill_pages(GPtrArray *list, const layout_rules *rules, GArray *pages)
{
    g_autoptr(GPtrArray) last = g_ptr_array_new();
    queue all = queue_new(list);
    int number = 0;

    while (all.waiting) {
        number = (int)pages->len;

        extent used = fill_page(&all, rules, number);

        g_array_append_val(pages, used);
    }
    for (int i = 0; i < all.count; i++)
        if (all.boxes[i]->page == number)
            g_ptr_array_add(last, all.boxes[i]);
    if (last->len)
        tighten(last, *rules, number, &g_array_index(pages, extent, number));
    g_free(all.narrowest);
}

GArray *lay_out(box *const *boxes, int count, const layout_rules *rules)
{
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(extent));
    g_autoptr(GPtrArray) list = g_ptr_array_new();

    for (int i = 0; i < count; i++) {
        box *item = boxes[i];
        extent alone = {item->width, item->height};

        if (box_fits(item, rules->page)) {
            g_ptr_array_add(list, item);
        } else {
            *item = (box){alone.width, alone.height, .page = (int)pages->len};
            g_array_append_val(pages, alone);
        }
    }
    fill_pages(list, rules, pages);
    return pages;
}
