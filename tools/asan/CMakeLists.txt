# The target asan-libraries builds the host's libraries again under ASan and UBSan, and puts them in
# lib/unchain/asan, for `unchain run --asan`.
if(UNCHAIN_SANITIZE OR UNCHAIN_WERROR OR NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

get_property(modules GLOBAL PROPERTY UNCHAIN_MODULES)
list(REMOVE_ITEM modules unchain_import)
list(TRANSFORM modules REPLACE "(.+)" "lib/lib\\1.a" OUTPUT_VARIABLE archives)
set(home "${PROJECT_BINARY_DIR}/lib/unchain/asan")

include(ExternalProject)
ExternalProject_Add(asan-libraries
    SOURCE_DIR "${PROJECT_SOURCE_DIR}"
    PREFIX "${CMAKE_CURRENT_BINARY_DIR}"
    BINARY_DIR "${CMAKE_CURRENT_BINARY_DIR}/tree"
    CMAKE_ARGS -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER} -DCMAKE_BUILD_TYPE=None "-DCMAKE_C_FLAGS=-O1 -g"
               -DUNCHAIN_SANITIZE=address,undefined -DUNCHAIN_TESTS=OFF -DUNCHAIN_SHIM=${UNCHAIN_SHIM}
    BUILD_COMMAND "${CMAKE_COMMAND}" --build . --target ${modules}
    BUILD_ALWAYS ON
    LOG_CONFIGURE ON LOG_INSTALL ON LOG_OUTPUT_ON_FAILURE ON
    INSTALL_COMMAND "${CMAKE_COMMAND}" -E make_directory "${home}"
            COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${archives} "${home}")
