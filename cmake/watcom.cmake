# The toolchain file for 16-bit DOS programs: real mode, the large model, any processor from the
# 8086 on. It uses the Open Watcom 2 that the environment variable WATCOM names.

if(NOT WATCOM)
    set(WATCOM "$ENV{WATCOM}" CACHE PATH "Where Open Watcom is installed" FORCE)
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES WATCOM)
find_path(WATCOM_TOOLS wcc PATHS "${WATCOM}" PATH_SUFFIXES binl64 binl arml64 NO_DEFAULT_PATH)
if(NOT WATCOM OR NOT WATCOM_TOOLS)
    message(FATAL_ERROR "The 16-bit build needs Open Watcom: set WATCOM to its folder")
endif()

set(UNCHAIN_DOS watcom)
set(CMAKE_SYSTEM_NAME DOS)
set(CMAKE_SYSTEM_PROCESSOR I86)
set(CMAKE_EXECUTABLE_SUFFIX_C .EXE)
set(CMAKE_C_COMPILER "${WATCOM_TOOLS}/wcc")
set(CMAKE_AR "${WATCOM_TOOLS}/wlib" CACHE FILEPATH "")
set(CMAKE_LINKER "${WATCOM_TOOLS}/wlink" CACHE FILEPATH "")

# CMake's own rules want Watcom's driver on the PATH. With these, nothing has to be.
set(CMAKE_C_COMPILER_ID OpenWatcom)
set(CMAKE_C_COMPILER_ID_RUN ON)
set(CMAKE_C_COMPILER_FORCED ON)
set(CMAKE_USER_MAKE_RULES_OVERRIDE_C "${CMAKE_CURRENT_LIST_DIR}/../pc/dos/watcom/rules.cmake")
