pkg_check_modules(SOUND_KIT REQUIRED IMPORTED_TARGET glib-2.0 libxmp sndfile zlib)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(unchain_sound_compiler STATIC ${sources})
unchain_strict(unchain_sound_compiler 11)
unchain_sees(unchain_sound_compiler image)
target_link_libraries(unchain_sound_compiler PRIVATE Unchain::sound Unchain::import
                                                     PkgConfig::SOUND_KIT m)
unchain_export(sound-compiler sound/compile/compile.h sound/format.h)

# AdPlug is C++, under the LGPL, and trusts its files. A program of its own keeps all that apart.
pkg_check_modules(ADPLUG IMPORTED_TARGET adplug)
if(NOT ADPLUG_FOUND)
    message(NOTICE "Skipping music for the OPL: it needs libadplug")
    return()
endif()
enable_language(CXX)
add_executable(unchain_adplug adplug.cpp)
target_compile_features(unchain_adplug PRIVATE cxx_std_17)
unchain_strict(unchain_adplug 11)
target_compile_options(unchain_adplug PRIVATE -Wall -Wextra -fno-sanitize=all)
target_link_options(unchain_adplug PRIVATE -fno-sanitize=all)
target_link_libraries(unchain_adplug PRIVATE PkgConfig::ADPLUG)
set_target_properties(unchain_adplug PROPERTIES OUTPUT_NAME adplug
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/unchain")
add_dependencies(unchain_sound_compiler unchain_adplug)
