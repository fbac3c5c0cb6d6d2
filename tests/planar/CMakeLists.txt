unchain_test(planar SOURCES screen.c USES draw_trials)
unchain_test(sprites SOURCES sprites.c USES draw_trials)
