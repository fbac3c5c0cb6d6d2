#ifndef UC_OLD_ERRNO_H
#define UC_OLD_ERRNO_H

extern int uc_shim_errno;
#define errno uc_shim_errno

#define ENOENT 2
#define ENOMEM 12
#define EACCES 13
#define EEXIST 17
#define EINVAL 22
#define EMFILE 24
#define EDOM   33
#define ERANGE 34

#endif
