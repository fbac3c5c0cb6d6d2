/* These programs check themselves, and print "ok" if they reach the end with nothing wrong. */
#include <stdio.h>

static int wrong;

static void expect(long got, long want, int line)
{
    if (got != want) {
        printf("line %d: %ld, not %ld\n", line, got, want);
        wrong = 1;
    }
}

#define EXPECT(got, want) expect((long)(got), (long)(want), __LINE__)
#define SAME(got, want)   EXPECT(strcmp(got, want), 0)
#define VERDICT()         (wrong ? 1 : (puts("ok"), 0))
