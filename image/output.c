#include "image/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
/* There, rename refuses to replace a file. */
#define rename(from, to) (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : (errno = EACCES))
#define lstat            stat
#endif

bool uc_output_open(uc_output *output, const char *path)
{
    size_t capacity = strlen(path) + sizeof ".4294967295.tmp";
    struct stat old;
    bool in_place = lstat(path, &old) == 0 && !S_ISREG(old.st_mode);

    *output = (uc_output){NULL, strdup(path), in_place ? NULL : malloc(capacity)};
    if (output->temporary)
        snprintf(output->temporary, capacity, "%s.%u.tmp", path, (unsigned)getpid());
    if (output->path && (in_place || output->temporary))
        output->file = fopen(in_place ? path : output->temporary, "wb");
    if (!output->file)
        uc_output_discard(output);
    return output->file != NULL;
}

bool uc_output_commit(uc_output *output)
{
    bool written = !ferror(output->file);

    written &= fclose(output->file) == 0;
    output->file = NULL;
    written = written && (!output->temporary || rename(output->temporary, output->path) == 0);
    uc_output_discard(output);
    return written;
}

void uc_output_discard(uc_output *output)
{
    int cause = errno;

    if (output->file)
        fclose(output->file);
    if (output->temporary)
        remove(output->temporary);
    free(output->temporary);
    free(output->path);
    *output = (uc_output){0};
    errno = cause;
}

bool uc_output_bytes(const char *path, const void *bytes, size_t size)
{
    uc_output output;

    if (!uc_output_open(&output, path))
        return false;
    fwrite(bytes, 1, size, output.file);
    return uc_output_commit(&output);
}
