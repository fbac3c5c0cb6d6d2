pkg_check_modules(TEST_KIT REQUIRED IMPORTED_TARGET cmocka glib-2.0)

add_library(test_support STATIC support/support.c)
unchain_strict(test_support 11)
target_link_libraries(test_support PUBLIC PkgConfig::TEST_KIT)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               BINARY_DIR="${PROJECT_BINARY_DIR}")

# unchain_test(NAME SOURCES ... USES ...): a cmocka program, run headless.
function(unchain_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_executable(test-${name} ${arg_SOURCES})
    unchain_strict(test-${name} 11)
    target_link_libraries(test-${name} PRIVATE test_support ${arg_USES})
    set_target_properties(test-${name} PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_test(NAME ${name} COMMAND test-${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77 ENVIRONMENT
                         "UNCHAIN_HEADLESS=1;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache")
endfunction()

unchain_add_folders()
