/* Recording the graphics frames as a looping GIF. A failure to write ends the program. */
#ifndef UNCHAIN_INSPECT_GIF_H
#define UNCHAIN_INSPECT_GIF_H

#include <stdbool.h>

/* Returns false, with errno set, if the file cannot be made. */
bool uc_gif_start(const char *path);

/* The file being recorded, or NULL. */
const char *uc_gif_path(void);

/* Returns false, and leaves no file, if there was no graphics frame. */
bool uc_gif_finish(void);

#endif
