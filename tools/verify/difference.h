/* Two pictures that should have been one, laid out for a person. */
#ifndef UNCHAIN_VERIFY_DIFFERENCE_H
#define UNCHAIN_VERIFY_DIFFERENCE_H

#include "vga/vga.h"

/* Writes verify-host.png, verify-dos.png and verify-diff.png in `folder`. Returns, for the caller
 * to free, a clause that says how the pictures differ and where the files are. */
char *difference_report(const uc_picture *host, const uc_picture *dos, const char *folder);

#endif
