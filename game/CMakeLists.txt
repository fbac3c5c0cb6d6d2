unchain_module(game STANDARD 99 GAME SOURCES angle.c random.c tilemap.c timing.c
               USES Unchain::planar)
