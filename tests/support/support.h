/* What every test program shares: cmocka, seeds, a scratch folder, and running commands. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

#include "tests/support/random.h"

#define UNCHAIN (BINARY_DIR "/bin/unchain")

/* What main returns to make CTest list the whole program as skipped. */
enum { EXIT_SKIPPED = 77 };

/* A property test's seed, which it prints: fixed, unless TEST_SEED gives another. */
uint64_t test_seed(void);

/* Skips the test if this build cannot compile old source. */
void need_shim(void);

/* A cmocka set-up and tear-down: the test runs in a new, empty working directory. */
int enter_scratch(void **state);
int leave_scratch(void **state);
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

/* Makes the folders on the way. */
void write_file(const char *path, const void *data, size_t size);
void write_text(const char *path, const char *text);

/* The contents, with a zero after them, valid until the next call. `size` may be NULL. */
const char *read_file(const char *path, size_t *size);

typedef struct outcome {
    int status;            /* the exit code, or 128 and the signal */
    const char *out, *err; /* valid until the next command */
} outcome;

/* Runs a program and its arguments, with no shell. UNCHAIN_HEADLESS is not passed on. */
outcome run_arguments(const char *const *arguments);
#define run(...) run_arguments((const char *const[]){__VA_ARGS__, NULL})

/* These print what the command said when they fail. */
void assert_succeeded(outcome result);
void assert_contains(const char *text, const char *part);
/* Exit code `status`, and one line on stderr that contains `part`. */
void assert_refused(outcome result, int status, const char *part);

#endif
