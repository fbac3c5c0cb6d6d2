# The seam on DOS. UNCHAIN_DOS names the back end's folder, which adds its own files to the module.

file(GLOB sources CONFIGURE_DEPENDS *.c)
unchain_module(pc STANDARD 99 GAME SOURCES ../scancode.c ../font.c ${sources})
target_include_directories(unchain_pc PRIVATE ${UNCHAIN_DOS})
add_subdirectory(${UNCHAIN_DOS})
