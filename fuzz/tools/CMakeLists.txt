unchain_fuzz(settings SOURCES settings.c ../../tools/build/settings.c USES PkgConfig::FUZZ_GLIB)
