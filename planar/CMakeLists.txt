if(UNCHAIN_HOST)
    set(tuned host/blend.c host/expanded.c host/latch.c)
    set_source_files_properties(${tuned} PROPERTIES COMPILE_OPTIONS -std=c11)
    list(APPEND tuned keyed.c mend.c)
elseif(UNCHAIN_DOS STREQUAL 386)
    set(tuned dos/expanded.c dos/386/keyed.asm dos/386/latch.asm dos/386/mark.asm dos/386/mend.asm
              dos/386/run.asm dos/386/whole.c)
else()
    set(tuned dos/expanded.c dos/watcom/loops.c keyed.c mend.c)
endif()

unchain_module(planar STANDARD 99 GAME
               SOURCES compile.c decode.c page.c runs.c screen.c sheet.c stores.c styled.c ${tuned}
               USES Unchain::blit SEES blit flip)
unchain_export(planar planar/format.h)
unchain_export(style planar/style.h)
unchain_export(mend planar/mend.h planar/outline.h planar/tuned.h)
