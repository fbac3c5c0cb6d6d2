/* Test programs, built once for both PCs. */
#ifndef TESTS_VERIFY_BOTH_H
#define TESTS_VERIFY_BOTH_H

#include "tests/support/support.h"

#define PROGRAMS SOURCE_DIR "/tests/verify/programs/"

/* Runs the tests in one scratch folder, or skips them if DOS programs cannot be built and run. */
#define run_dos_tests(tests, set_up)                                                               \
    (begin_dos_tests() ? cmocka_run_group_tests(tests, set_up, end_dos_tests) : EXIT_SKIPPED)
bool begin_dos_tests(void);
int end_dos_tests(void **state);

/* A test whose state is the name of one of a program's acts. */
#define act_test(test, act) {#test ": " act, test, NULL, NULL, (void *)(act)}

/* Makes ./NAME and NAME.exe of programs/NAME.c. */
void build_both(const char *name);

/* `unchain verify` on those two, with more options, which may end in "--" and arguments. */
outcome verify_arguments(const char *name, const char *const *more);
#define verify(name, ...) verify_arguments(name, (const char *const[]){__VA_ARGS__, NULL})

/* It found no differing pixel, and needed no second look at any frame. */
void assert_exact(outcome result);

#endif
