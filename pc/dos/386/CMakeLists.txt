# The 386 back end: the stub, the 32-bit start-up, and what the C library needs of DOS.

set(stub "${CMAKE_CURRENT_SOURCE_DIR}/stub")
file(GLOB stub_sources CONFIGURE_DEPENDS "${stub}/*")
add_custom_command(OUTPUT stub.bin
                   COMMAND "${CMAKE_ASM_NASM_COMPILER}" -I "${stub}/" -o stub.bin "${stub}/stub.asm"
                   DEPENDS ${stub_sources} VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS *.c *.asm)
add_library(unchain_runtime OBJECT ${sources})
unchain_strict(unchain_runtime 11)
target_include_directories(unchain_runtime PRIVATE . "${CMAKE_CURRENT_BINARY_DIR}")
set_source_files_properties(entry.asm PROPERTIES
                            OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/stub.bin")
target_sources(unchain_pc PRIVATE $<TARGET_OBJECTS:unchain_runtime>)
target_link_libraries(unchain_pc PUBLIC unchain_libc)
unchain_sees(unchain_runtime libc-system)

# The kit is all that it takes to build a DOS program without Unchain's source.
set(kit lib/unchain/dos)
install(PROGRAMS kit/cc DESTINATION ${kit} COMPONENT kit)
install(FILES kit/program.ld kit/UnchainConfig.cmake "${PROJECT_SOURCE_DIR}/cmake/dos.cmake"
        DESTINATION ${kit} COMPONENT kit)
install(DIRECTORY "${CMAKE_ARCHIVE_OUTPUT_DIRECTORY}/" DESTINATION ${kit} COMPONENT kit
        FILES_MATCHING PATTERN "libunchain_*.a")
