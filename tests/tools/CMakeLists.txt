unchain_test(tools-commands SOURCES commands.c)
unchain_test(tools-dist SOURCES dist.c ../../tools/dist/dosname.c)
unchain_test(tools-watch SOURCES watch.c)
unchain_test(tools-project SOURCES project.c ../../tools/build/settings.c)
unchain_test(tools-web SOURCES web.c)

# `unchain new` copies these. Here they are only held to our warnings.
foreach(name IN ITEMS starter platformer)
    set(home "${PROJECT_SOURCE_DIR}/demo/${name}")
    add_library(template_${name} OBJECT "${home}/main.c")
    unchain_strict(template_${name} 99)
    unchain_art(template_${name} "${home}/art")
    unchain_sound(template_${name} "${home}/sound")
endforeach()
