if(NOT UNCHAIN_HOST)
    return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
unchain_module(inspect STANDARD 11 GAME SOURCES ${sources}
               PRIVATE Unchain::pc Unchain::vga Unchain::chips Unchain::image PkgConfig::UNCHAIN_SDL2 GIF::GIF
               SEES host image)
set(folders "$<JOIN:$<REMOVE_DUPLICATES:$<TARGET_PROPERTY:unchain_unchain,UNCHAIN_FOLDERS>>,$<COMMA>>")
set_property(SOURCE place.c PROPERTY COMPILE_DEFINITIONS _GNU_SOURCE
             "UNCHAIN_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" "UNCHAIN_FOLDERS=${folders}")

# No game calls into this library, so the linker must be told to take it.
target_link_options(unchain_inspect INTERFACE LINKER:-u,$<$<PLATFORM_ID:Darwin>:_>uc_inspect_attach)

configure_file(unchain.gdb "${PROJECT_BINARY_DIR}/share/unchain/unchain.gdb" COPYONLY)
file(READ run.py script)
string(CONFIGURE "${script}" script @ONLY)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/share/unchain/run.py" CONTENT "${script}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS run.py)
