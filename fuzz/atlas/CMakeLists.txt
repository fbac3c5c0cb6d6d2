pkg_check_modules(LZ4 REQUIRED IMPORTED_TARGET liblz4)

unchain_fuzz(atlas SOURCES atlas.c USES Unchain::atlas)
unchain_fuzz(page SOURCES page.c USES Unchain::atlas)
unchain_fuzz(lz4 SOURCES lz4.c USES Unchain::atlas PkgConfig::LZ4)
