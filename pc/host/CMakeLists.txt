pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)

file(GLOB sources CONFIGURE_DEPENDS *.c bios/*.c)
unchain_module(pc STANDARD 11 GAME SOURCES ../font.c ../scancode.c ${sources}
               PRIVATE Unchain::vga Unchain::image PkgConfig::SDL2)
