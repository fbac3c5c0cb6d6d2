#undef assert
#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
void uc_shim_assertion(const char *text);
#define assert(condition)                                                                          \
    ((condition) ? (void)0 : uc_shim_assertion("assertion failed: " #condition))
#endif
