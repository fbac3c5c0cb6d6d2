if(UNCHAIN_HOST)
    set(tuned host/strips.c host/latch.c unpack.c)
elseif(UNCHAIN_DOS STREQUAL 386)
    set(tuned dos/stores.c dos/latch.asm unpack.c)
else()
    set(tuned plain.c latch.c)
endif()

unchain_module(planar STANDARD 99 GAME SOURCES compile.c decode.c page.c screen.c sheet.c ${tuned}
               USES Unchain::blit SEES blit flip host)
unchain_export(planar planar/format.h)
if(UNCHAIN_HOST)
    set_source_files_properties(host/latch.c host/strips.c PROPERTIES COMPILE_OPTIONS -std=c11)
endif()
