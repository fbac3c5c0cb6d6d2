# Read just after project(), so that any module may have .asm files among its sources.
set(CMAKE_ASM_NASM_OBJECT_FORMAT elf32)
enable_language(ASM_NASM)
