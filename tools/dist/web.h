/* unchain dist --web: the DOS zip, an emulator, and a page that puts the two together. */
#ifndef UNCHAIN_TOOLS_WEB_H
#define UNCHAIN_TOOLS_WEB_H

#include "tools/dist/archive.h"
#include "tools/dosbox/config.h"

typedef struct web_game {
    const char *title, *exe;
    const char *zip; /* which is moved away */
    const dosbox_settings *pc;
} web_game;

/* Replaces the contents with the site's files. */
void wrap_for_web(manifest *contents, const web_game *game);

#endif
