#ifndef UNCHAIN_TOOLS_DOSNAME_H
#define UNCHAIN_TOOLS_DOSNAME_H

/* Why DOS could not have a file at this relative path, or NULL if it could. Case does not matter.
 */
const char *dos_path_fault(const char *path);

#endif
