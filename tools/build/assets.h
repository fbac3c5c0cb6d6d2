/* What a game's folder has besides its source. Each adds to a request, or fails. */
#ifndef UNCHAIN_TOOLS_ASSETS_H
#define UNCHAIN_TOOLS_ASSETS_H

#include "tools/build/request.h"

/* art/ becomes art.h. */
void add_art(request *asked, const char *folder);

/* sound/ becomes sound.h, if the sources so far include one that they do not have. */
void add_sound(request *asked, const char *folder);

void add_title(request *asked, const char *title);

#endif
