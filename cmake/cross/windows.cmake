# 64-bit Windows, with MinGW and the libraries that cross.sh has built.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++) # SDL asks for one
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

set(prefix "${CMAKE_CURRENT_LIST_DIR}/../../build/cross/windows/prefix")
set(CMAKE_FIND_ROOT_PATH "${prefix}" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES "${prefix}/include")
set(ENV{PKG_CONFIG_LIBDIR} "${prefix}/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig")
