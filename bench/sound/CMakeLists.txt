pkg_check_modules(NUKED REQUIRED IMPORTED_TARGET adplug)
unchain_bench(opl SOURCES opl.c USES Unchain::chips PkgConfig::NUKED)

if(TARGET dos-libraries)
    dos_bench(dos-mixer "us/second" "${CMAKE_CURRENT_SOURCE_DIR}/dos_mixer.c")
endif()
