# The target demo-exe: <build>/DEMO.EXE, made by this tree's own command as a user would make it.
# Tests and benchmarks use it, so that they need no second build tree.
include_guard(GLOBAL)

add_custom_target(demo-exe
    COMMAND "${CMAKE_COMMAND}" -E env "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache"
            $<TARGET_FILE:Unchain::command> cc --dos -O2 "${PROJECT_SOURCE_DIR}/demo"
            -o "${PROJECT_BINARY_DIR}/DEMO.EXE"
    COMMENT "Building the demo for DOS"
    VERBATIM)
add_dependencies(demo-exe dos-libraries unchain)
