if(NOT TARGET unchain-rewrite)
    return()
endif()

foreach(name IN ITEMS driver programs widths)
    unchain_test(shim-${name} SOURCES test_${name}.c)
    add_dependencies(test-shim-${name} unchain)
endforeach()
