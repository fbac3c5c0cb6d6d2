unchain_module(game STANDARD 99 GAME SOURCES angle.c random.c timing.c)
