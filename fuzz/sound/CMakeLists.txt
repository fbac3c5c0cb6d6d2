unchain_fuzz(music SOURCES music.c USES unchain_sound_compiler Unchain::sound PkgConfig::FUZZ_GLIB)
