unchain_export(bare pc/bare.h pc/dos/386/realmode.h)
unchain_export(flip pc/flip.h)
unchain_export(probe pc/probe.h pc/arrow.h pc/rom.h)

if(UNCHAIN_DOS)
    add_subdirectory(dos)
else()
    add_subdirectory(host)
endif()
