unchain_module(game STANDARD 99 GAME SOURCES angle.c animate.c random.c tilemap.c timestep.c
               USES Unchain::planar SEES blit mend)
