pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
unchain_fuzz(skim SOURCES skim.c ../../tools/build/skim.c USES PkgConfig::GLIB)

if(TARGET unchain_shim)
    unchain_fuzz(formats SOURCES formats.c USES unchain_shim)
endif()
