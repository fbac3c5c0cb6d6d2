# What runs inside DOSBox: a library in the emulator, and a launcher in the emulated PC.
set(home "${PROJECT_BINARY_DIR}/lib/unchain")

add_library(unchain_capture MODULE capture/capture.c)
unchain_strict(unchain_capture 11)
unchain_sees(unchain_capture probe)
target_link_libraries(unchain_capture PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(unchain_capture PROPERTIES PREFIX "" OUTPUT_NAME capture
                                                 LIBRARY_OUTPUT_DIRECTORY "${home}")
# DOSBox has no sanitizer's runtime.
target_compile_options(unchain_capture PRIVATE -fno-sanitize=all)
target_link_options(unchain_capture PRIVATE -fno-sanitize=all)
add_dependencies(unchain unchain_capture)

find_program(NASM nasm)
if(NASM)
    add_custom_command(OUTPUT "${home}/launch.com" DEPENDS capture/launch.asm
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${home}"
        COMMAND "${NASM}" -f bin -o "${home}/launch.com"
                "${CMAKE_CURRENT_SOURCE_DIR}/capture/launch.asm"
        VERBATIM)
    add_custom_target(unchain_launcher DEPENDS "${home}/launch.com")
    add_dependencies(unchain unchain_launcher)
endif()
