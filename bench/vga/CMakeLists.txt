pkg_check_modules(BENCH_SDL2 REQUIRED IMPORTED_TARGET sdl2)

unchain_bench(scanout SOURCES scanout.c USES Unchain::unchain Unchain::vga PkgConfig::BENCH_SDL2)
