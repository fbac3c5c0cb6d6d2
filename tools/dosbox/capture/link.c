#include "link.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

capture_link *link_to_unchain(void)
{
    static capture_link *shared;

    if (!shared)
        shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, LINK_MEMORY, 0);
    if (shared == MAP_FAILED) {
        perror("the capture library is only for unchain to load");
        _exit(EXIT_FAILURE);
    }
    return shared;
}
