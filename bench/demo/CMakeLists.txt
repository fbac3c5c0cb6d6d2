unchain_bench(headless SOURCES headless.c)
add_dependencies(bench-headless unchain-demo)
unchain_bench(rebuild SOURCES rebuild.c)
add_dependencies(bench-rebuild unchain)
