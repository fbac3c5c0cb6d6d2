unchain_bench(headless SOURCES headless.c)
add_dependencies(bench-headless unchain-demo)
