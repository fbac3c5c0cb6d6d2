/* The command line, which DOS hands over as one string. */
#include "pc/dos/386/start.h"

#include <stdbool.h>
#include <string.h>

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

int uc_dos_split_words(char *text, char **words)
{
    int count = 0;

    for (;;) {
        while (is_blank(*text))
            text++;
        if (!*text)
            return count;

        char *to = words[count++] = text;
        for (bool quoted = false; *text && (quoted || !is_blank(*text)); text++) {
            if (text[0] == '\\' && text[strspn(text, "\\")] == '"')
                *to++ = *++text;
            else if (*text == '"')
                quoted = !quoted;
            else
                *to++ = *text;
        }
        text += *text != '\0';
        *to = '\0';
    }
}
