unchain_module(blit STANDARD 99 GAME
    SOURCES bitmap.c ladder.c line.c linear.c palette.c shapes.c text.c plain.c
    USES Unchain::pc)
