# What `unchain cc` must know of this build: the compiler, any sanitizers, and the libraries of
# Unchain::unchain, each before those that it uses.
set(flags -fno-optimize-sibling-calls) # or a warning may not find its line on the stack
if(UNCHAIN_SANITIZE)
    list(APPEND flags -fsanitize=${UNCHAIN_SANITIZE} -fno-sanitize-recover=all)
endif()

if(TARGET unchain_shim)
    unchain_link_flags(libraries unchain_shim)
    add_dependencies(unchain unchain-rewrite)
else()
    unchain_link_flags(libraries)
endif()
list(TRANSFORM libraries REPLACE uc_inspect_attach uc_inspect_warn_by_default)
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
