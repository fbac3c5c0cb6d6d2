add_custom_target(fuzzers)
pkg_check_modules(FUZZ_GLIB REQUIRED IMPORTED_TARGET glib-2.0)

# unchain_fuzz(NAME SOURCES ... USES ...): a libFuzzer target. `./dev fuzz` starts it from the
# files in NAME.seeds/, and with the words in NAME.dict, where its folder has them.
function(unchain_fuzz name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_executable(fuzz-${name} ${arg_SOURCES})
    unchain_strict(fuzz-${name} 11)
    target_link_libraries(fuzz-${name} PRIVATE ${arg_USES})
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz-${name})
endfunction()

unchain_add_folders()
