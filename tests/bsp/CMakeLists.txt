unchain_test(bsp SOURCES bsp.c model.c USES Unchain::bsp m)

# The same tests with the sift that DOS uses, which the linker takes in place of the library's.
unchain_test(bsp-plain SOURCES bsp.c model.c "${PROJECT_SOURCE_DIR}/bsp/sift.c" USES Unchain::bsp m)
