cmake_minimum_required(VERSION 3.25)
project(starter C)
find_package(Unchain REQUIRED HINTS "PREFIX")

file(GLOB sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE more_sources CONFIGURE_DEPENDS src/*.c)
include_directories(.)

# build/starter, and build/GAME.EXE for DOS
unchain_game(starter ${sources} ${more_sources} ART art SOUND sound)

# After a change that you meant: cmake --build build --target accept
enable_testing()
unchain_frame_test(starter tests/play.keys FRAMES 1500)
