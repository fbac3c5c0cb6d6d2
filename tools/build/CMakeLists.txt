# What `unchain cc` must know of this build: the compiler, any sanitizers, and the libraries of
# Unchain::unchain, each before those that it uses.
set(flags "")
if(UNCHAIN_SANITIZE)
    set(flags -fsanitize=${UNCHAIN_SANITIZE} -fno-sanitize-recover=all)
endif()

unchain_link_flags(libraries)
list(APPEND libraries ${UNCHAIN_SDL2_LDFLAGS} ${UNCHAIN_PNG_LDFLAGS} ${UNCHAIN_XXHASH_LDFLAGS})

foreach(list IN ITEMS flags libraries)
    list(TRANSFORM ${list} REPLACE "(.+)" "\"\\1\",")
    list(JOIN ${list} " " ${list})
endforeach()
cmake_path(GET CMAKE_C_COMPILER FILENAME compiler)
file(CONFIGURE OUTPUT toolchain.h @ONLY CONTENT [[
#define HOST_COMPILER "@compiler@"
#define HOST_FLAGS @flags@
#define HOST_LIBRARIES @libraries@
]])
target_include_directories(unchain PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
