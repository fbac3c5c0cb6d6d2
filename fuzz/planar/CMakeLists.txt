set(rig ../../tests/blit/rig.c ../../tests/blit/trials.c)

unchain_fuzz(sprite-load SOURCES load.c ${rig} USES Unchain::planar)
unchain_fuzz(sprite-draw SOURCES draw.c ${rig} USES Unchain::planar)
