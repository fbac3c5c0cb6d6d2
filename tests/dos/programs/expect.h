#ifndef TESTS_DOS_EXPECT_H
#define TESTS_DOS_EXPECT_H

#include <stdio.h>

#define EXPECT(condition) ((condition) ? 0 : printf("line %d: not %s\n", __LINE__, #condition))

#endif
