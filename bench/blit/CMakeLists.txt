pkg_check_modules(BLIT_PEERS REQUIRED IMPORTED_TARGET sdl2 allegro)

add_library(draw_race STATIC allegro.c race.c workload.c)
unchain_strict(draw_race 11)
target_link_libraries(draw_race PUBLIC bench_support Unchain::unchain PRIVATE PkgConfig::BLIT_PEERS)

unchain_bench(opaque SOURCES opaque.c USES draw_race)

# dos_bench(NAME UNIT FILE...): bench-NAME, which runs the DOS program made of these files in DOSBox.
function(dos_bench name unit)
    set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set(program "${CMAKE_CURRENT_BINARY_DIR}/${name}.exe")
    add_custom_command(OUTPUT "${program}"
        COMMAND unchain cc --dos -O2 "-I${PROJECT_SOURCE_DIR}" "${here}/workload.c" ${ARGN}
                -o "${program}"
        DEPENDS unchain dos-libraries Unchain::planar Unchain::blit "${here}/workload.c" ${ARGN}
        VERBATIM)
    unchain_bench(${name} SOURCES "${here}/in_dosbox.c" "${program}")
    target_compile_definitions(bench-${name} PRIVATE NAME="${name}" UNIT="${unit}" PROGRAM="${program}")
endfunction()

if(TARGET dos-libraries)
    dos_bench(dos-opaque "us/sprite" "${CMAKE_CURRENT_SOURCE_DIR}/dos_opaque.c")
endif()
