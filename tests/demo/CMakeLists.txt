unchain_test(demo SOURCES demo.c USES Unchain::game Unchain::import)
add_dependencies(test-demo unchain-demo)
