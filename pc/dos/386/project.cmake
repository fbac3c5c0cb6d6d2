# Read just after Unchain's project(), so that it holds for every module.

set(CMAKE_ASM_NASM_OBJECT_FORMAT elf32)
enable_language(ASM_NASM)

# CMake cannot see the flags inside the compiler script. This rebuilds everything when they change.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/kit/cc")
file(MD5 "${CMAKE_CURRENT_LIST_DIR}/kit/cc" script_hash)
add_compile_definitions(UNCHAIN_CC_${script_hash})
