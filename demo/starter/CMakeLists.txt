cmake_minimum_required(VERSION 3.25)
project(starter C)
find_package(Unchain REQUIRED HINTS "PREFIX")

file(GLOB sources CONFIGURE_DEPENDS *.c)
unchain_game(starter ${sources} ART art) # build/starter, and build/GAME.EXE for DOS

# After a change that you meant: cmake --build build --target accept
enable_testing()
unchain_frame_test(starter tests/play.keys FRAMES 240)
