# The toolchain file for 32-bit DOS programs. It works both here and where it is installed:
#
#     cmake -B build/dos --toolchain PREFIX/lib/unchain/dos/dos.cmake
#
# The flags and the link recipe are in the compiler that it names, a short script.

set(UNCHAIN_DOS 386)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR i386)
set(CMAKE_EXECUTABLE_SUFFIX_C .EXE)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/UnchainConfig.cmake")
    set(CMAKE_C_COMPILER "${CMAKE_CURRENT_LIST_DIR}/cc")
    set(Unchain_DIR "${CMAKE_CURRENT_LIST_DIR}" CACHE PATH "Unchain's libraries for DOS")
else()
    cmake_path(SET unchain_back_end NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../pc/dos/386")
    set(CMAKE_C_COMPILER "${unchain_back_end}/kit/cc")
    set(CMAKE_PROJECT_Unchain_INCLUDE "${unchain_back_end}/project.cmake")
endif()
