/* The parts of the C library in which DOS is its own reference. It prints only what is wrong. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include <unchain/pc.h>

#include "tests/dos/programs/expect.h"

static FILE *must_open(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);

    if (!file)
        abort();
    return file;
}

static void text_mode(void)
{
    FILE *file = must_open("IN.TXT", "r");
    char line[32] = "";
    int number = 0;

    EXPECT(fgets(line, sizeof line, file) && strcmp(line, "one\n") == 0 && ftell(file) == 5);
    EXPECT(fscanf(file, "%d", &number) == 1 && number == 12 && ftell(file) == 7);
    EXPECT(fread(line, 1, sizeof line, file) == 9 && memcmp(line, "\nlone\rCR\n", 9) == 0);
    EXPECT(feof(file));
    fclose(file);
}

static void handles(void)
{
    int handle = open("IN.TXT", O_RDWR | O_APPEND);
    char bytes[5];

    EXPECT(read(handle, bytes, 5) == 5 && memcmp(bytes, "one\r\n", 5) == 0);
    EXPECT(write(handle, "!", 1) == 1 && lseek(handle, 0, SEEK_CUR) == 25);
    EXPECT(!isatty(handle) && close(handle) == 0);
    EXPECT(open("IN.TXT", O_WRONLY | O_CREAT | O_EXCL, 0666) == -1 && errno == EEXIST);
    EXPECT(unlink("IN.TXT") == 0 && open("IN.TXT", O_RDONLY) == -1 && errno == ENOENT);
}

/* Freed in any order, the pieces must join up again. */
static void heap(void)
{
    enum { PIECES = 1400, PIECE = 10000 };
    static void *volatile pieces[PIECES];
    static volatile size_t most = SIZE_MAX;

    for (int i = 0; i < PIECES; i++)
        pieces[i] = malloc(PIECE);
    for (int i = 0; i < PIECES; i++)
        free(pieces[i * 331 % PIECES]);
    EXPECT((pieces[0] = malloc(PIECES * PIECE)) != NULL);
    EXPECT((pieces[1] = realloc(pieces[0], most)) == NULL && errno == ENOMEM);
    EXPECT((pieces[2] = calloc(most / 2 + 2, 2)) == NULL);
}

static void clocks(void)
{
    time_t date = time(NULL);
    clock_t start;

    uc_wait_retrace();
    start = clock();
    for (int frame = 0; frame < 70; frame++)
        uc_wait_retrace();
    EXPECT(labs(clock() - start - 999) <= 1);
    EXPECT(date > 1700000000 && time(NULL) - date <= 2);
}

int main(void)
{
    const char *level = getenv("LEVEL");

    EXPECT(level && strcmp(level, "3") == 0 && !getenv("LEV"));
    text_mode();
    handles();
    heap();
    clocks();
    fputs("left\nopen\n", must_open("OUT.TXT", "w"));
    return 0;
}
