file(GLOB sources CONFIGURE_DEPENDS *.c audio/*.c bios/*.c devices/*.c)
unchain_module(pc STANDARD 11 GAME SOURCES ../font.c ../scancode.c ${sources}
               PRIVATE Unchain::vga Unchain::chips Unchain::image PkgConfig::UNCHAIN_SDL2
               SEES vga chips image)

# For what stands beside the game and not above the seam: the inspector, the shim and the tools.
unchain_export(host pc/host/*.h pc/arrow.h pc/audio.h pc/bare.h pc/scancode.h vga/vga.h chips/*.h)
