# The libraries that a game links on the host, for our own build and for find_package(Unchain).

find_package(PkgConfig REQUIRED QUIET)
pkg_check_modules(UNCHAIN_SDL2 REQUIRED QUIET IMPORTED_TARGET sdl2)
pkg_check_modules(UNCHAIN_PNG REQUIRED QUIET IMPORTED_TARGET libpng)
pkg_check_modules(UNCHAIN_XXHASH REQUIRED QUIET IMPORTED_TARGET libxxhash)
find_package(GIF REQUIRED QUIET)

# A game has a plain main, as on DOS, so it must not get what SDL asks for on Windows.
if(WIN32)
    list(FILTER UNCHAIN_SDL2_LINK_LIBRARIES INCLUDE REGEX "SDL2\\.")
    set_target_properties(PkgConfig::UNCHAIN_SDL2 PROPERTIES
                          INTERFACE_LINK_LIBRARIES "${UNCHAIN_SDL2_LINK_LIBRARIES}"
                          INTERFACE_LINK_OPTIONS "" INTERFACE_COMPILE_OPTIONS "")
endif()
