add_library(draw_trials STATIC rig.c trials.c)
unchain_strict(draw_trials 99)
target_link_libraries(draw_trials PUBLIC Unchain::planar)

unchain_test(blit SOURCES blit.c USES draw_trials)
unchain_test(blit-dos SOURCES dos.c USES verify_support)

# That test builds this for DOS. Here it is only held to our warnings.
add_library(dos_trials OBJECT dos_trials.c)
unchain_strict(dos_trials 99)

# Only the 16-bit build uses this.
add_library(plain_rows OBJECT ../../blit/plain.c)
unchain_strict(plain_rows 99)
