if(CMAKE_CROSSCOMPILING)
    return()
endif()

pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)

file(GLOB sources CONFIGURE_DEPENDS *.c */*.c)
add_executable(unchain ${sources})
add_executable(Unchain::command ALIAS unchain)
unchain_strict(unchain 11)
target_link_libraries(unchain PRIVATE Unchain::unchain Unchain::image PkgConfig::GLIB)
target_compile_definitions(unchain PRIVATE UNCHAIN_VERSION="${PROJECT_VERSION}")

# A folder of support code may need more than that.
unchain_add_folders()
