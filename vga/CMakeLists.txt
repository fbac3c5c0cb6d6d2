if(NOT UNCHAIN_HOST)
    return()
endif()

unchain_module(vga STANDARD 11 SOURCES beam.c dac.c memory.c picture.c ports.c scanout.c
               PRIVATE PkgConfig::UNCHAIN_XXHASH)
unchain_export(vga vga/vga.h)

# Debian builds xxHash with its run-time choice of vectors; not everyone does.
include(CheckLibraryExists)
check_library_exists("${UNCHAIN_XXHASH_LINK_LIBRARIES}" XXH3_64bits_withSeed_dispatch ""
                     UNCHAIN_XXHASH_DISPATCH)
if(UNCHAIN_XXHASH_DISPATCH)
    target_compile_definitions(unchain_vga PRIVATE UC_XXHASH_DISPATCH)
endif()
