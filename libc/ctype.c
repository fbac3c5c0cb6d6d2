/* The "C" locale: nothing above 127 is in any class. */
#include <ctype.h>

#include "libc/libc.h"

static bool between(int c, int first, int last)
{
    return c >= first && c <= last;
}

PUBLIC int isdigit(int c)
{
    return between(c, '0', '9');
}

PUBLIC int islower(int c)
{
    return between(c, 'a', 'z');
}

PUBLIC int isupper(int c)
{
    return between(c, 'A', 'Z');
}

PUBLIC int isalpha(int c)
{
    return between(c | 0x20, 'a', 'z');
}

PUBLIC int isalnum(int c)
{
    return isalpha(c) || isdigit(c);
}

PUBLIC int isxdigit(int c)
{
    return isdigit(c) || between(c | 0x20, 'a', 'f');
}

PUBLIC int isblank(int c)
{
    return c == ' ' || c == '\t';
}

PUBLIC int isspace(int c)
{
    return c == ' ' || between(c, '\t', '\r');
}

PUBLIC int iscntrl(int c)
{
    return between(c, 0, 31) || c == 127;
}

PUBLIC int isprint(int c)
{
    return between(c, ' ', '~');
}

PUBLIC int isgraph(int c)
{
    return between(c, '!', '~');
}

PUBLIC int ispunct(int c)
{
    return isgraph(c) && !isalnum(c);
}

PUBLIC int tolower(int c)
{
    return isupper(c) ? c - 'A' + 'a' : c;
}

PUBLIC int toupper(int c)
{
    return islower(c) ? c - 'a' + 'A' : c;
}
