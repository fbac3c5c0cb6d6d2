# The seam on DOS. UNCHAIN_DOS names the back end's folder, which adds its own files to the module.

file(GLOB sources CONFIGURE_DEPENDS *.c)
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/../font.c")
    list(APPEND sources ../font.c)
endif()
unchain_module(pc STANDARD 99 GAME SOURCES ../scancode.c ${sources})
target_include_directories(unchain_pc PRIVATE ${UNCHAIN_DOS})
add_subdirectory(${UNCHAIN_DOS})
