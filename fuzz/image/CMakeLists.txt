unchain_fuzz(image SOURCES image.c USES Unchain::import)
unchain_fuzz(palette SOURCES palette.c USES Unchain::import)
unchain_fuzz(map SOURCES map.c USES unchain_tiled)
target_compile_definitions(fuzz-map PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
