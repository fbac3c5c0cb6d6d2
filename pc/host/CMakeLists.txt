file(GLOB sources CONFIGURE_DEPENDS *.c bios/*.c)
unchain_module(pc STANDARD 11 GAME SOURCES ../font.c ../scancode.c ${sources}
               PRIVATE Unchain::vga Unchain::image PkgConfig::UNCHAIN_SDL2)
