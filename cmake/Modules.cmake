# How Unchain itself is built: the options, and the functions that each folder calls.

include(CMakeDependentOption)

# A DOS toolchain file sets UNCHAIN_DOS to the name of its back end.
if(UNCHAIN_DOS)
    set(UNCHAIN_HOST OFF)
else()
    set(UNCHAIN_HOST ON)
    include(cmake/UnchainLibraries.cmake)
endif()

# The command, the packer and the shim's rewrite run where they are built, and need POSIX.
if(CMAKE_CROSSCOMPILING OR WIN32)
    set(UNCHAIN_TOOLS OFF)
else()
    set(UNCHAIN_TOOLS ON)
endif()

cmake_dependent_option(UNCHAIN_TESTS "Build the tests" ON
                       "PROJECT_IS_TOP_LEVEL;UNCHAIN_TOOLS" OFF)
option(UNCHAIN_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
option(UNCHAIN_BENCH "Build the benchmarks (needs their peers)" OFF)
option(UNCHAIN_WERROR "Make warnings errors" OFF)
set(UNCHAIN_SANITIZE "" CACHE STRING "Sanitizers for everything, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "" FORCE)
endif()
# Misuse asserts, in optimised builds too: no assertion stands in an inner loop.
if(UNCHAIN_HOST)
    foreach(type IN ITEMS RELEASE RELWITHDEBINFO)
        string(REPLACE "-DNDEBUG" "" CMAKE_C_FLAGS_${type} "${CMAKE_C_FLAGS_${type}}")
    endforeach()
endif()

# The build tree has the shape of an installed one, so `unchain` finds its files in the same way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
if(NOT CMAKE_HOST_WIN32)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/include" "${PROJECT_BINARY_DIR}/include" SYMBOLIC)
endif()

if(UNCHAIN_SANITIZE)
    add_compile_options(-fsanitize=${UNCHAIN_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${UNCHAIN_SANITIZE})
endif()
if(UNCHAIN_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# unchain_strict(TARGET STANDARD): our dialect and warnings. Private headers are included by their
# path from the root, as "pc/host/clock.h".
function(unchain_strict target standard)
    set_target_properties(${target} PROPERTIES C_STANDARD ${standard} C_EXTENSIONS OFF)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}"
                                                 "${PROJECT_SOURCE_DIR}/include")
    if(UNCHAIN_HOST AND standard EQUAL 11)
        target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700
                                                     $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
    endif()
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        set(warnings -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                     -Wmissing-prototypes -Wundef -Wvla -Wformat=2 -Wwrite-strings)
        if(MINGW) # which checks formats as Microsoft's, though its printf is C99's
            list(APPEND warnings -Wno-format)
        endif()
        target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:C>:${warnings}>"
                                                 $<$<BOOL:${UNCHAIN_WERROR}>:-Werror>)
    endif()
endfunction()

# All that a game needs.
add_library(unchain_unchain INTERFACE)
add_library(Unchain::unchain ALIAS unchain_unchain)
set_target_properties(unchain_unchain PROPERTIES EXPORT_NAME unchain)

# unchain_module(NAME STANDARD 99|11 [GAME] SOURCES ... [USES ...] [PRIVATE ...])
# A static library, Unchain::NAME. GAME makes it part of Unchain::unchain.
function(unchain_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "GAME" "STANDARD" "SOURCES;USES;PRIVATE")
    set(target unchain_${name})
    add_library(${target} STATIC ${arg_SOURCES})
    add_library(Unchain::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    unchain_strict(${target} ${arg_STANDARD})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    set_property(GLOBAL APPEND PROPERTY UNCHAIN_MODULES ${target})
    if(arg_GAME)
        target_link_libraries(unchain_unchain INTERFACE ${target})
    endif()
endfunction()

# Unchain::unchain as a linker's flags, for those who have no CMake: each library before those that
# it uses. No game calls the inspector, so the linker must be told to take it.
function(unchain_link_flags variable)
    get_target_property(flags unchain_unchain INTERFACE_LINK_LIBRARIES)
    list(FILTER flags INCLUDE REGEX "^unchain_")
    list(REVERSE flags)
    list(APPEND flags unchain_vga unchain_image gif m)
    list(TRANSFORM flags PREPEND -l)
    if(APPLE)
        set(underscore _)
    endif()
    set(${variable} -Wl,-u,${underscore}uc_inspect_attach ${flags} PARENT_SCOPE)
endfunction()

# Adds every folder below this one. Tests, fuzz targets and benchmarks have one a module.
function(unchain_add_folders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory("${folder}")
    endforeach()
endfunction()
