unchain_module(bsp STANDARD 99 GAME SOURCES actors.c build.c overlap.c segment.c space.c tree.c)

if(UNCHAIN_HOST)
    target_sources(unchain_bsp PRIVATE host/root.c host/sift.c)
    target_compile_options(unchain_bsp PRIVATE -fno-math-errno)
    target_link_libraries(unchain_bsp PRIVATE m)
else()
    target_sources(unchain_bsp PRIVATE root.c sift.c)
endif()
