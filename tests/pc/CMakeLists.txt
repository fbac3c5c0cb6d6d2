pkg_check_modules(TEST_SDL2 REQUIRED IMPORTED_TARGET sdl2)

unchain_test(pc-machine SOURCES machine.c USES Unchain::pc Unchain::vga)
unchain_test(pc-bios SOURCES bios.c USES Unchain::pc Unchain::vga)
unchain_test(pc-script SOURCES script.c USES Unchain::pc)
unchain_test(pc-window SOURCES window.c USES Unchain::pc PkgConfig::TEST_SDL2)
unchain_test(pc-run SOURCES run.c USES Unchain::pc Unchain::vga Unchain::image)
