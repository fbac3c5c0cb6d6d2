if(NOT UNCHAIN_HOST)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
unchain_module(chips STANDARD 11 SOURCES ${sources} PRIVATE m)
unchain_export(chips chips/*.h)
