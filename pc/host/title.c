/* A game whose unchain.ini has a title is linked with its own, and without this file. */
#include "pc/host/monitor.h"

const char uc_window_title[] = "Unchain";
