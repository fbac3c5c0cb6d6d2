# What find_package(Unchain) finds under the DOS toolchain file. Its compiler already adds the
# headers and links every library, so the targets only have to exist.

file(GLOB unchain_libraries RELATIVE "${CMAKE_CURRENT_LIST_DIR}"
     "${CMAKE_CURRENT_LIST_DIR}/libunchain_*.a")
list(TRANSFORM unchain_libraries REPLACE "^libunchain_(.*)\\.a$" "\\1")
foreach(module IN LISTS unchain_libraries ITEMS unchain)
    if(NOT TARGET Unchain::${module})
        add_library(Unchain::${module} INTERFACE IMPORTED)
    endif()
endforeach()

cmake_path(SET unchain_prefix NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../..")
find_program(UNCHAIN_COMMAND unchain HINTS "${unchain_prefix}/bin" NO_CMAKE_FIND_ROOT_PATH)
include("${unchain_prefix}/lib/cmake/Unchain/UnchainArt.cmake" OPTIONAL)
include("${unchain_prefix}/lib/cmake/Unchain/UnchainGame.cmake" OPTIONAL)
