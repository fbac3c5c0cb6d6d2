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
    add_compile_options($<$<COMPILE_LANGUAGE:C>:-fsanitize=fuzzer-no-link>) # C++ may be gcc's
endif()

# A private header is included by its path from the root, as "pc/host/host.h". But the root is on no
# module's include path, so that the compiler refuses an arrow that the build does not draw.
#
# unchain_export(NAME HEADER...): a set of private headers that others may ask for. Each is a path
# or a pattern from the root. The set is a folder of one-line headers that lead to the real ones.
function(unchain_export name)
    set(folder "${PROJECT_BINARY_DIR}/exports/${name}")
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/")
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${ARGN})
    file(GLOB_RECURSE stale RELATIVE "${folder}" "${folder}/*")
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT "${folder}/${header}" @ONLY
             CONTENT "#include \"@PROJECT_SOURCE_DIR@/@header@\"\n")
        list(REMOVE_ITEM stale "${header}")
    endforeach()
    foreach(header IN LISTS stale)
        file(REMOVE "${folder}/${header}")
    endforeach()
endfunction()

# unchain_sees(TARGET NAME...): lets it include those sets.
function(unchain_sees target)
    list(TRANSFORM ARGN PREPEND "${PROJECT_BINARY_DIR}/exports/")
    target_include_directories(${target} PRIVATE ${ARGN})
endfunction()

# unchain_strict(TARGET STANDARD): our dialect and warnings, the public headers, and the private ones
# of its own top folder. What only tests the product may see all of it.
function(unchain_strict target standard)
    set_target_properties(${target} PROPERTIES C_STANDARD ${standard} C_EXTENSIONS OFF)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/include")
    file(RELATIVE_PATH home "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    string(REGEX REPLACE "/.*" "" home "${home}")
    if(home MATCHES "^(tests|fuzz|bench)$")
        target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
    else()
        unchain_export(own-${home} ${home}/*.h)
        unchain_sees(${target} own-${home})
    endif()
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

# unchain_module(NAME STANDARD 99|11 [GAME] SOURCES ... [USES ...] [PRIVATE ...] [SEES ...])
# A static library, Unchain::NAME. GAME makes it part of Unchain::unchain. USES and PRIVATE are what
# it links, and SEES the sets of private headers that it includes.
function(unchain_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "GAME" "STANDARD" "SOURCES;USES;PRIVATE;SEES")
    set(target unchain_${name})
    add_library(${target} STATIC ${arg_SOURCES})
    add_library(Unchain::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    unchain_strict(${target} ${arg_STANDARD})
    unchain_sees(${target} ${arg_SEES})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    set_property(GLOBAL APPEND PROPERTY UNCHAIN_MODULES ${target})
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    string(REGEX REPLACE "/.*" "" folder "${folder}")
    set_property(TARGET unchain_unchain APPEND PROPERTY UNCHAIN_FOLDERS "\"${folder}/\"")
    if(arg_GAME)
        target_link_libraries(unchain_unchain INTERFACE ${target})
    endif()
endfunction()

# Puts a library at the front of the list `order`, once all the modules that it links are in it.
function(unchain_order_libraries target)
    get_target_property(real ${target} ALIASED_TARGET)
    if(real)
        set(target ${real})
    endif()
    if(target MATCHES "^unchain_" AND NOT target IN_LIST order)
        get_target_property(used ${target} INTERFACE_LINK_LIBRARIES)
        list(TRANSFORM used REPLACE "^\\$<LINK_ONLY:(.*)>$" "\\1")
        foreach(library IN LISTS used)
            if(TARGET ${library})
                unchain_order_libraries(${library})
            endif()
        endforeach()
        set(order ${target} ${order} PARENT_SCOPE)
    endif()
endfunction()

# unchain_link_flags(VARIABLE [MODULE...]): Unchain::unchain and any other modules as a linker's
# flags, for those who have no CMake: each library before those that it uses. No game calls the
# inspector, so the linker must be told to take it.
function(unchain_link_flags variable)
    set(order)
    foreach(target IN ITEMS unchain_unchain ${ARGN})
        unchain_order_libraries(${target})
    endforeach()
    list(REMOVE_ITEM order unchain_unchain)
    list(APPEND order gif m)
    list(TRANSFORM order PREPEND -l)
    if(APPLE)
        set(underscore _)
    endif()
    set(${variable} -Wl,-u,${underscore}uc_inspect_attach ${order} PARENT_SCOPE)
endfunction()

# unchain_add_folders([EXCEPT NAME...]): adds each folder below this one that has a CMakeLists.txt.
function(unchain_add_folders)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" EXCEPT)
    file(GLOB lists CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        if(NOT folder IN_LIST arg_EXCEPT)
            add_subdirectory("${folder}")
        endif()
    endforeach()
endfunction()
