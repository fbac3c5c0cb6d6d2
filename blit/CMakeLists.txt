if(UNCHAIN_HOST)
    set(tuned host/rows.c)
elseif(UNCHAIN_DOS STREQUAL 386)
    set(tuned dos/rows.asm dos/rungs.c)
else()
    set(tuned plain.c)
endif()

unchain_module(blit STANDARD 99 GAME
               SOURCES bitmap.c ladder.c line.c linear.c palette.c present.c shapes.c text.c ${tuned}
               USES Unchain::pc SEES plot)
unchain_export(blit blit/layout.h blit/loader.h pc/plot.h)
if(UNCHAIN_HOST)
    set_source_files_properties(host/rows.c PROPERTIES COMPILE_OPTIONS -std=c11)
    # A loop this short runs at half speed across a fetch boundary, which would misorder the rungs.
    set_source_files_properties(ladder.c PROPERTIES COMPILE_OPTIONS -falign-loops=32)
endif()
