pkg_check_modules(LZ4 REQUIRED IMPORTED_TARGET liblz4)

add_library(test_packed STATIC packed.c)
unchain_strict(test_packed 11)
target_link_libraries(test_packed PUBLIC test_pictures Unchain::atlas Unchain::pack)
add_dependencies(test_packed unchain)

unchain_test(atlas-text SOURCES text.c USES test_packed)
unchain_test(atlas-page SOURCES page.c USES test_packed PkgConfig::LZ4)
unchain_test(atlas-layout SOURCES layout.c ../../atlas/pack/layout.c ../../atlas/pack/space.c)
unchain_test(atlas-pack SOURCES pack.c USES test_packed)
unchain_test(atlas-update SOURCES update.c USES test_packed)
unchain_test(atlas-art SOURCES art.c USES test_packed)
unchain_test(atlas-editors SOURCES editors.c USES test_packed)
unchain_test(atlas-spine SOURCES spine.c USES test_packed)
target_compile_definitions(test-atlas-art PRIVATE CMAKE="${CMAKE_COMMAND}")

# Spine's reader has a licence of its own, so it is installed only by asking for this target.
add_custom_target(spine-reader
                  COMMAND npm install --no-audit --no-fund --ignore-scripts --no-package-lock
                          --prefix "${CMAKE_CURRENT_BINARY_DIR}" @esotericsoftware/spine-core@4.2.77
                  VERBATIM)
