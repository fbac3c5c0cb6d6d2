unchain_test(game SOURCES game.c USES Unchain::game m)
unchain_test(tilemap SOURCES tilemap.c USES Unchain::game)
