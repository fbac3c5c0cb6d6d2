pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)

add_library(bench_support STATIC bench.c)
unchain_strict(bench_support 11)
target_link_libraries(bench_support PUBLIC PkgConfig::GLIB)
target_compile_definitions(bench_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                BINARY_DIR="${PROJECT_BINARY_DIR}")

# unchain_bench(NAME SOURCES ... USES ...): the program that `./dev bench NAME` runs.
function(unchain_bench name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_executable(bench-${name} ${arg_SOURCES})
    unchain_strict(bench-${name} 11)
    target_link_libraries(bench-${name} PRIVATE bench_support ${arg_USES})
endfunction()

unchain_add_folders()
