/* Zip files, through libzip. Each call fails the command if it cannot do its job. */
#ifndef UNCHAIN_TOOLS_ARCHIVE_H
#define UNCHAIN_TOOLS_ARCHIVE_H

#include "tools/tool.h"

/* Names in the zip, and the files that hold their contents. */
typedef struct manifest {
    words *names, *paths;
} manifest;

/* The same files always make the same bytes. */
void archive_write(const char *zip_path, const manifest *contents);

/* Only for a zip of our own making: it trusts the names. */
void archive_extract(const char *zip_path, const char *folder);

#endif
