if(UNCHAIN_DOS STREQUAL 386)
    set(tuned dos/mix.asm dos/tables.c)
else()
    set(tuned plain.c)
endif()

unchain_module(sound STANDARD 99 GAME SOURCES adlib.c blaster.c mixer.c song.c sound.c ${tuned}
               USES Unchain::pc SEES audio)
if(UNCHAIN_TOOLS)
    add_subdirectory(compile)
endif()
