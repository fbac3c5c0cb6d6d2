/* Any text, through the DOS runtime's parsers: integers and scanf against the host's, and the
 * command line against its stated bounds. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "pc/dos/386/start.h"

long long dos_strtoll(const char *text, char **end, int base);
int dos_sscanf(const char *text, const char *format, ...);

static void check_integer(const char *text, int base)
{
    char *our_end, *their_end;
    long long ours = dos_strtoll(text, &our_end, base), theirs = strtoll(text, &their_end, base);

    assert(ours == theirs && our_end == their_end);
}

#pragma GCC diagnostic ignored "-Wformat-nonliteral"

static void check_scan(const char *text, uint32_t choice)
{
    static const char *const fields[] = {"%9d",     "%4hd",   "%2hhu", "%15llo", "%7s",
                                         "%3[a-f]", "%7[^,]", "%c",    " %c",    ",%5d",
                                         "%%%c",    "%*3d%n", "%*s%n"};
    enum { COUNT = sizeof fields / sizeof *fields };
    long long ours[2] = {0}, theirs[2] = {0};
    char format[32];

    snprintf(format, sizeof format, "%s%s", fields[choice % COUNT], fields[choice / COUNT % COUNT]);
    int our_count = dos_sscanf(text, format, &ours[0], &ours[1]);
    int their_count = sscanf(text, format, &theirs[0], &theirs[1]);
    assert(our_count == their_count && ours[0] == theirs[0] && ours[1] == theirs[1]);

    /* Where a number is cut short, as in "0x" or "1e", libraries differ. These must only be safe.
     */
    double real;
    dos_sscanf(text, "%lli%lf", &ours[0], &real);
}

static void check_words(char *text)
{
    size_t length = strlen(text), most = (length + 1) / 2;
    char **words = calloc(most + 1, sizeof *words);
    size_t count = (size_t)uc_dos_split_words(text, words);

    assert(count <= most);
    for (size_t i = 0; i < count; i++)
        assert(words[i] + strlen(words[i]) < (i + 1 < count ? words[i + 1] : text + length + 1));
    free(words);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_input input = {data, size};
    uint32_t choice = fuzz_take(&input, 1);
    char *text = strndup((const char *)input.data, input.size);

    check_integer(text, choice % 37 == 1 ? 10 : (int)(choice % 37));
    check_scan(text, choice);
    check_words(text);
    free(text);
    return 0;
}
