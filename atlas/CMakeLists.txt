unchain_module(atlas STANDARD 99 GAME SOURCES art.c page.c region.c text.c unlz4.c
               USES Unchain::planar SEES blit)
unchain_export(atlas atlas/format.h)

if(UNCHAIN_HOST AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(pack)
endif()

include("${PROJECT_SOURCE_DIR}/cmake/UnchainArt.cmake")
