unchain_bench(transparent SOURCES transparent.c USES draw_race)

if(TARGET dos-libraries)
    set(peer "${CMAKE_CURRENT_BINARY_DIR}/masked.o")
    add_custom_command(OUTPUT "${peer}" DEPENDS masked.asm VERBATIM
        COMMAND "${UNCHAIN_NASM}" -f elf32 "${CMAKE_CURRENT_SOURCE_DIR}/masked.asm" -o "${peer}")
    dos_bench(dos-sprites "us/sprite" "${CMAKE_CURRENT_SOURCE_DIR}/dos_sprites.c" "${peer}")
endif()
