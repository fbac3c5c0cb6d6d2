/* qsort is a merge sort in place. It is stable, as glibc's is in practice, so that sprites at equal
 * depths are drawn in the same order on both PCs. */
#include <stdlib.h>

#include "libc/libc.h"

typedef struct sorter {
    size_t size;
    int (*compare)(const void *, const void *);
} sorter;

static void reverse(char *first, char *end)
{
    for (; first < --end; first++) {
        char byte = *first;

        *first = *end;
        *end = byte;
    }
}

/* Exchanges the bytes before `middle` with those from it on. */
static void rotate(char *first, char *middle, char *end)
{
    reverse(first, middle);
    reverse(middle, end);
    reverse(first, end);
}

/* How many of a sorted run go before `key`: the lesser, and with `ties` the equal too. */
static size_t count_before(const sorter *s, const char *run, size_t count, const void *key,
                           bool ties)
{
    size_t low = 0;

    while (low < count) {
        size_t middle = low + (count - low) / 2;
        int order = s->compare(key, run + middle * s->size);

        if (order > 0 || (ties && order == 0))
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

/* Merges two sorted runs that lie side by side: cut the longer in half and the other at the same
 * value, exchange the two inner parts, and there are two smaller merges. */
static void merge(const sorter *s, char *first, size_t left, size_t right)
{
    char *second = first + left * s->size;
    size_t left_cut = left / 2, right_cut = right / 2;

    if (!left || !right || s->compare(second - s->size, second) <= 0)
        return;
    if (left == 1 && right == 1)
        right_cut = 1;
    else if (left > right)
        right_cut = count_before(s, second, right, first + left_cut * s->size, false);
    else
        left_cut = count_before(s, first, left, second + right_cut * s->size, true);
    rotate(first + left_cut * s->size, second, second + right_cut * s->size);
    merge(s, first, left_cut, right_cut);
    merge(s, first + (left_cut + right_cut) * s->size, left - left_cut, right - right_cut);
}

static void sort(const sorter *s, char *first, size_t count)
{
    size_t half = count / 2;

    if (count < 2)
        return;
    sort(s, first, half);
    sort(s, first + half * s->size, count - half);
    merge(s, first, half, count - half);
}

PUBLIC void qsort(void *array, size_t count, size_t size,
                  int (*compare)(const void *, const void *))
{
    sort(&(sorter){size, compare}, array, count);
}

PUBLIC void *bsearch(const void *key, const void *array, size_t count, size_t size,
                     int (*compare)(const void *, const void *))
{
    size_t before = count_before(&(sorter){size, compare}, array, count, key, false);
    char *found = (char *)array + before * size;

    return before < count && compare(key, found) == 0 ? found : NULL;
}
