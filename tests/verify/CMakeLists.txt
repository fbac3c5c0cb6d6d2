if(NOT TARGET dos-libraries)
    message(NOTICE "Skipping the tests of unchain verify: they need the DOS libraries")
    return()
endif()

add_library(verify_support STATIC both.c)
unchain_strict(verify_support 11)
target_link_libraries(verify_support PUBLIC test_support Unchain::pc Unchain::import)
add_dependencies(verify_support unchain dos-libraries)

foreach(name IN ITEMS card conduct machine run scenes game)
    unchain_test(verify-${name} SOURCES test_${name}.c USES verify_support)
endforeach()

include("${PROJECT_SOURCE_DIR}/cmake/DemoExe.cmake")
add_dependencies(test-verify-scenes unchain-demo demo-exe)

# The tests build these with `unchain cc`. This holds them to our own warnings as well.
file(GLOB programs CONFIGURE_DEPENDS programs/*.c)
add_library(verify_programs OBJECT ${programs})
unchain_strict(verify_programs 99)
