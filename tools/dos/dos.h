/* Building for the 386. */
#ifndef UNCHAIN_TOOLS_DOS_H
#define UNCHAIN_TOOLS_DOS_H

/* Takes gcc's arguments, ending in NULL, and returns the exit code. With -c it makes ELF objects.
 * Otherwise it links an EXE, with the DOS C library and every one of Unchain's DOS libraries. */
int dos_cc(const char *const *arguments);

/* The path of a file in the DOS kit, such as "include". Fails if the kit was not built. */
char *dos_kit_path(const char *name);

#endif
