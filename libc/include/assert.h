#ifndef UNCHAIN_LIBC_ASSERT_H
#define UNCHAIN_LIBC_ASSERT_H

#ifdef __cplusplus
extern "C"
#endif
    __attribute__((noreturn)) void
    uc_assert_failed(const char *condition, const char *file, int line);

#if defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L
#define static_assert _Static_assert
#endif

#endif

/* Each inclusion looks at NDEBUG afresh. */
#undef assert
#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
#define assert(condition)                                                                          \
    ((condition) ? (void)0 : uc_assert_failed(#condition, __FILE_NAME__, __LINE__))
#endif
