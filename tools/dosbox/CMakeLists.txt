# What runs inside DOSBox: libraries in the emulator, and a launcher in the emulated PC.
set(home "${PROJECT_BINARY_DIR}/lib/unchain")

function(unchain_preload name)
    add_library(unchain_${name} MODULE ${ARGN})
    unchain_strict(unchain_${name} 11)
    unchain_sees(unchain_${name} probe)
    target_link_libraries(unchain_${name} PRIVATE ${CMAKE_DL_LIBS})
    set_target_properties(unchain_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
                                                     LIBRARY_OUTPUT_DIRECTORY "${home}")
    # DOSBox has no sanitizer's runtime.
    target_compile_options(unchain_${name} PRIVATE -fno-sanitize=all)
    target_link_options(unchain_${name} PRIVATE -fno-sanitize=all)
    add_dependencies(unchain unchain_${name})
endfunction()

unchain_preload(capture capture/artwork.c capture/capture.c capture/link.c capture/sampler.c
                ../../pc/font.c)
unchain_preload(stick capture/link.c capture/stick.c)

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
