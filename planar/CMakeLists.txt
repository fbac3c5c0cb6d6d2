unchain_module(planar STANDARD 99 GAME
    SOURCES compile.c decode.c page.c screen.c sheet.c plain.c
    USES Unchain::blit)
