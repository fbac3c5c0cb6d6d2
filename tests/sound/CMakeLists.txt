pkg_check_modules(SOUND_PEERS REQUIRED IMPORTED_TARGET libxmp)
pkg_check_modules(NUKED IMPORTED_TARGET adplug)

add_library(sound_support STATIC files.c spectrum.c)
unchain_strict(sound_support 11)
target_link_libraries(sound_support PUBLIC test_support m)

if(NUKED_FOUND)
    unchain_test(sound-opl SOURCES opl.c USES sound_support Unchain::chips PkgConfig::NUKED)
else()
    message(NOTICE "Skipping the tests of the OPL: they need libadplug")
endif()
unchain_test(sound-card SOURCES card.c USES sound_support Unchain::pc Unchain::vga Unchain::chips)
unchain_test(sound-driver SOURCES driver.c
             USES sound_support unchain_sound_compiler Unchain::sound PkgConfig::SOUND_PEERS)
unchain_test(sound-commands SOURCES commands.c USES sound_support)
unchain_test(sound-old-cards SOURCES old_cards.c USES Unchain::sound)
unchain_test(sound-player SOURCES player.c USES Unchain::pc PkgConfig::UNCHAIN_SDL2 m)
