# A user's project, which has either an installed Unchain or its source.
cmake_minimum_required(VERSION 3.25)
project(Game C)

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../../..")
if(FROM_SOURCE)
    set(UNCHAIN_LIBRARIES_ONLY ON)
    add_subdirectory("${root}" unchain EXCLUDE_FROM_ALL)
else()
    find_package(Unchain REQUIRED)
endif()

add_executable(MACHINE ../programs/machine.c)
target_include_directories(MACHINE PRIVATE "${root}")
target_link_libraries(MACHINE PRIVATE Unchain::pc)
