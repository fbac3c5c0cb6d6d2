unchain_fuzz(image SOURCES image.c USES Unchain::import)
unchain_fuzz(palette SOURCES palette.c USES Unchain::import)
