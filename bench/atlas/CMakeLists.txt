pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

add_library(bench_freedoom STATIC freedoom.c)
unchain_strict(bench_freedoom 11)
target_link_libraries(bench_freedoom PUBLIC bench_support)
add_dependencies(bench_freedoom unchain)

unchain_bench(pack SOURCES pack.c USES bench_freedoom)
unchain_bench(repack SOURCES repack.c USES bench_freedoom)
unchain_bench(pack-scale SOURCES scale.c USES bench_freedoom Unchain::import)
unchain_bench(page-load SOURCES page_load.c USES bench_freedoom Unchain::atlas PkgConfig::STB)
