unchain_module(vga STANDARD 11 SOURCES beam.c dac.c memory.c picture.c ports.c scanout.c
               PRIVATE PkgConfig::UNCHAIN_XXHASH)
