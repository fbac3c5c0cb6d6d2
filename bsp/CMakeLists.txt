if(UNCHAIN_HOST AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    set(sift host/sift.c)
else()
    set(sift sift.c)
endif()

unchain_module(bsp STANDARD 99 GAME
               SOURCES actors.c build.c overlap.c segment.c space.c tree.c ${sift})
