pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)

unchain_module(vga STANDARD 11 SOURCES beam.c dac.c memory.c picture.c ports.c scanout.c
               PRIVATE PkgConfig::XXHASH)
