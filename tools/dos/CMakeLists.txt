# The target dos-libraries builds this same tree for the 386, and puts the kit that `unchain cc
# --dos` needs in lib/unchain/dos.

find_program(UNCHAIN_NASM nasm)
execute_process(COMMAND "${PROJECT_SOURCE_DIR}/pc/dos/386/kit/cc" -fsyntax-only -x c /dev/null
                RESULT_VARIABLE no_compiler OUTPUT_QUIET ERROR_QUIET)
if(NOT UNCHAIN_NASM OR no_compiler)
    message(NOTICE "Skipping the DOS libraries: they need nasm, and a gcc or clang for 32-bit x86")
    return()
endif()

include(ExternalProject)
ExternalProject_Add(dos-libraries
    SOURCE_DIR "${PROJECT_SOURCE_DIR}"
    PREFIX "${CMAKE_CURRENT_BINARY_DIR}"
    BINARY_DIR "${CMAKE_CURRENT_BINARY_DIR}/tree"
    # The host's CFLAGS, which a packager may have set, are not for a 386.
    CMAKE_ARGS --toolchain "${PROJECT_SOURCE_DIR}/cmake/dos.cmake"
               -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS=-O2
               -DUNCHAIN_LIBRARIES_ONLY=ON -DUNCHAIN_WERROR=${UNCHAIN_WERROR}
    BUILD_ALWAYS ON
    LOG_CONFIGURE ON LOG_INSTALL ON LOG_OUTPUT_ON_FAILURE ON
    INSTALL_COMMAND "${CMAKE_COMMAND}" -E env --unset=DESTDIR
                    "${CMAKE_COMMAND}" --install . --component kit --prefix "${PROJECT_BINARY_DIR}")
