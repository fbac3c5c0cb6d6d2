enable_language(CXX)
find_package(box2d REQUIRED)

unchain_bench(bsp SOURCES against_box2d.c box2d.cpp crowd.c USES Unchain::bsp box2d::box2d m)
unchain_bench(bsp-lists SOURCES against_lists.c lists.c crowd.c USES Unchain::bsp m)
