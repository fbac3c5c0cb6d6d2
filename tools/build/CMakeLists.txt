# What `unchain cc` must know of this build: the compiler, any sanitizers, and the libraries of
# Unchain::unchain, each before those that it uses.
set(flags "")
if(UNCHAIN_SANITIZE)
    set(flags -fsanitize=${UNCHAIN_SANITIZE} -fno-sanitize-recover=all)
endif()

get_target_property(libraries unchain_unchain INTERFACE_LINK_LIBRARIES)
list(FILTER libraries INCLUDE REGEX "^unchain_")
list(REVERSE libraries)
list(APPEND libraries unchain_vga unchain_image)
list(TRANSFORM libraries PREPEND -l)
list(APPEND libraries ${SDL2_LDFLAGS} ${PNG_LDFLAGS} ${XXHASH_LDFLAGS} -lm)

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
