unchain_bench(scanout SOURCES scanout.c USES Unchain::unchain Unchain::vga PkgConfig::UNCHAIN_SDL2)
