#ifndef UC_OLD_BIOS_H
#define UC_OLD_BIOS_H

#include <dos.h>

#define _KEYBRD_READ        0
#define _KEYBRD_READY       1
#define _KEYBRD_SHIFTSTATUS 2

int bioskey(int);
unsigned _bios_keybrd(unsigned);
long biostime(int, long);

#endif
