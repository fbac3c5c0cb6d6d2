unchain_export(bare pc/bare.h pc/dos/386/realmode.h)
unchain_export(probe pc/probe.h)

if(UNCHAIN_DOS)
    add_subdirectory(dos)
else()
    add_subdirectory(host)
endif()
