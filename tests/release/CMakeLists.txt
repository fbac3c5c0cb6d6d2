if(TARGET dos-libraries)
    unchain_test(release SOURCES release.c USES verify_support)
endif()

# That test builds this. Here it is only held to our warnings.
add_library(released_game OBJECT game.c)
unchain_strict(released_game 99)
