if(TARGET unchain-rewrite)
    unchain_bench(shim-write SOURCES write.c)
    add_dependencies(bench-shim-write unchain)
endif()
