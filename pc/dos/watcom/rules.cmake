# How CMake runs Open Watcom's compiler and linker.
#
#   -ml -0    the large model, and only the 8086's instructions
#   -za99 -aa C99, with its initialisers that are not constant
#   -s        no stack checks, which would fail in an interrupt handler
#   -zt256    larger objects get far segments, and leave the one near segment to the stack
#   -zm       a segment for each function, so that the linker can drop those unused
#   -wcd=201  no warning of code that only another size of int reaches
#   -fr       no error files

set(CMAKE_C_FLAGS_INIT "-bt=dos -ml -0 -za99 -aa -s -zt256 -zm -w3 -wcd=201")
foreach(type IN ITEMS RELEASE RELWITHDEBINFO)
    set(CMAKE_C_FLAGS_${type}_INIT "-otexh -dNDEBUG")
    set(CMAKE_EXE_LINKER_FLAGS_${type}_INIT "")
endforeach()
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES "${WATCOM}/h")
set(CMAKE_C_COMPILE_OBJECT
    "<CMAKE_C_COMPILER> -zq -d+ <DEFINES> <INCLUDES> <FLAGS> -fr -fo=<OBJECT> <SOURCE>")

# The headers that each object used, as a makefile's rule.
set(CMAKE_DEPFILE_FLAGS_C "-ad=<DEP_FILE> -adt=<DEP_TARGET>")
set(CMAKE_C_DEPFILE_FORMAT gcc)

set(CMAKE_EXE_LINKER_FLAGS_INIT "format dos option stack=16k option eliminate option map")
foreach(folder IN ITEMS lib286 lib286/dos)
    string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT " libpath \"'${WATCOM}/${folder}'\"")
endforeach()
