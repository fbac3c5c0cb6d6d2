# The DOS runtime's parsers, compiled for the host under other names.
add_library(dos_parsers OBJECT ../../libc/scan.c ../../libc/integer.c ../../pc/dos/386/words.c)
target_include_directories(dos_parsers PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(dos_parsers PRIVATE -include "${CMAKE_CURRENT_SOURCE_DIR}/rename.h")

unchain_fuzz(dos-text SOURCES fuzz_text.c USES dos_parsers)
