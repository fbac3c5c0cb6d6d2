# A DOS game that takes Unchain's source, and its images from the folder ART.
cmake_minimum_required(VERSION 3.25)
project(Game C)

set(UNCHAIN_LIBRARIES_ONLY ON)
add_subdirectory("${PROJECT_SOURCE_DIR}/../../.." unchain EXCLUDE_FROM_ALL)

add_executable(GAME GAME.C)
set_source_files_properties(GAME.C PROPERTIES LANGUAGE C)
target_link_libraries(GAME PRIVATE Unchain::atlas)
unchain_art(GAME "${ART}" OPTIONS --rotate)
