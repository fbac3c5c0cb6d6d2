unchain_test(planar SOURCES screen.c USES draw_trials)
unchain_test(sprites SOURCES sprites.c USES draw_trials)
unchain_test(sprite-command SOURCES command.c USES Unchain::planar Unchain::import)
add_dependencies(test-sprite-command unchain)
