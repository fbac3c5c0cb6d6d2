#include "image/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
/* There, rename refuses to replace a file. */
#define rename(from, to)       (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : (errno = EACCES))
#define realpath(path, buffer) _fullpath(buffer, path, 0)
#endif

/* /dev/stdout may lead to an ordinary file, which is still not ours to replace. */
static bool is_stream(const char *path)
{
    struct stat old;

    return !strncmp(path, "/dev/std", 8) || !strncmp(path, "/dev/fd/", 8) ||
           (stat(path, &old) == 0 && !S_ISREG(old.st_mode) && !S_ISDIR(old.st_mode));
}

/* Each entry is a sign, a whole path and a zero. */
void uc_output_note(const char *temporary, bool doomed)
{
    const char *folder = getenv(UC_SCRATCH_VARIABLE);
    char list[FILENAME_MAX], *whole = folder ? realpath(temporary, NULL) : NULL;

    if (whole && snprintf(list, sizeof list, "%s/" UC_LEFTOVERS_FILE, folder) < (int)sizeof list) {
        FILE *file = fopen(list, "ab");

        if (file) {
            fprintf(file, "%c%s%c", doomed ? '+' : '-', whole, '\0');
            fclose(file);
        }
    }
    free(whole);
}

/* A link stays a link: it is the file that it names that is replaced. */
static void open_temporary(uc_output *output, const char *path)
{
    struct stat old;

    if (stat(path, &old) == 0 && S_ISDIR(old.st_mode)) {
        errno = EISDIR;
        return;
    }
    if (!(output->path = realpath(path, NULL)) && !(output->path = strdup(path)))
        return;

    size_t capacity = strlen(output->path) + sizeof ".4294967295.tmp";
    if ((output->temporary = malloc(capacity))) {
        snprintf(output->temporary, capacity, "%s.%u.tmp", output->path, (unsigned)getpid());
        if ((output->file = fopen(output->temporary, "wb")))
            uc_output_note(output->temporary, true);
    }
}

bool uc_output_open(uc_output *output, const char *path)
{
    *output = (uc_output){0};
    if (is_stream(path))
        output->file = fopen(path, "ab");
    else
        open_temporary(output, path);
    if (!output->file)
        uc_output_discard(output);
    return output->file != NULL;
}

bool uc_output_possible(const char *path)
{
    uc_output output;

    if (!path || is_stream(path))
        return true;
    if (!uc_output_open(&output, path))
        return false;
    uc_output_discard(&output);
    return true;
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
