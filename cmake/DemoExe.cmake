# The target demo-exe: <build>/DEMO.EXE, made by this tree's own command as a user would make it.
# Tests and benchmarks use it, so that they need no second build tree.
include_guard(GLOBAL)

set(art_folder "${PROJECT_BINARY_DIR}/demo-exe")
file(GLOB demo_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/demo/*.c")
add_custom_target(demo-exe
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${art_folder}"
    COMMAND Unchain::command pack --quiet "${PROJECT_SOURCE_DIR}/demo/art" -o "${art_folder}/art.h"
    COMMAND Unchain::command cc --dos -O2 -I "${art_folder}" ${demo_sources}
            -o "${PROJECT_BINARY_DIR}/DEMO.EXE"
    COMMENT "Building the demo for DOS"
    VERBATIM)
add_dependencies(demo-exe dos-libraries)
