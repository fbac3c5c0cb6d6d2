/* POSIX's home for strcasecmp. */
#include <string.h>
