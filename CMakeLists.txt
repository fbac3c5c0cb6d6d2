cmake_minimum_required(VERSION 3.25)
project(Unchain VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Write MS-DOS VGA games on a modern machine")

include(cmake/Modules.cmake)
include(cmake/UnchainGame.cmake)

# Every other folder is a module, and says for itself which PCs it is for.
unchain_add_folders(EXCEPT tools demo tests fuzz bench)
if(UNCHAIN_TOOLS)
    add_subdirectory(tools)
endif()
if(PROJECT_IS_TOP_LEVEL AND (UNCHAIN_TOOLS OR CMAKE_CROSSCOMPILING))
    add_subdirectory(demo)
endif()

if(TARGET dos-libraries)
    set_property(GLOBAL PROPERTY UNCHAIN_HAS_DOS ON)
endif()
if(PROJECT_IS_TOP_LEVEL AND UNCHAIN_TOOLS)
    include(cmake/Install.cmake)
endif()

if(UNCHAIN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(UNCHAIN_FUZZ)
    add_subdirectory(fuzz)
endif()
if(UNCHAIN_BENCH)
    add_subdirectory(bench)
endif()
