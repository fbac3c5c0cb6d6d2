unchain_module(atlas STANDARD 99 GAME
               SOURCES art.c names.c page.c region.c sequence.c text.c typeface.c unlz4.c
               USES Unchain::planar SEES blit style)
unchain_export(atlas atlas/format.h)

if(UNCHAIN_HOST AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(tiled)
    add_subdirectory(pack)
endif()

include("${PROJECT_SOURCE_DIR}/cmake/UnchainArt.cmake")
