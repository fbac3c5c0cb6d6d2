pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)

unchain_module(image STANDARD 11 SOURCES output.c png_save.c PRIVATE PkgConfig::PNG)
set_target_properties(unchain_image PROPERTIES POSITION_INDEPENDENT_CODE ON)
