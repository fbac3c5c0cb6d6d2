if(NOT TARGET dos-libraries)
    message(NOTICE "Skipping host-vs-dosbox: it needs the DOS libraries")
    return()
endif()

include("${PROJECT_SOURCE_DIR}/cmake/DemoExe.cmake")
unchain_bench(host-vs-dosbox SOURCES host_vs_dosbox.c)
add_dependencies(bench-host-vs-dosbox unchain unchain-demo demo-exe)
