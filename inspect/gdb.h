/* For unchain.gdb, which describes each command. They print on stderr. */
#ifndef UNCHAIN_INSPECT_GDB_H
#define UNCHAIN_INSPECT_GDB_H

#include <stdint.h>

void uc_gdb_show(void);
void uc_gdb_shot(const char *path);
void uc_gdb_plane(int plane, int address, int count);
void uc_gdb_registers(void);
void uc_gdb_watch(int x, int y, int page); /* a page of -1 is the one on show */
void uc_gdb_unwatch(void);

/* The debugger breaks here for a watched pixel, and goes up the stack to the user's own call. */
void uc_gdb_stop(void);
extern volatile uintptr_t uc_gdb_resume;

#endif
