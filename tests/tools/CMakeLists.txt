unchain_test(tools-commands SOURCES commands.c)
unchain_test(tools-dist SOURCES dist.c ../../tools/dist/dosname.c)
unchain_test(tools-watch SOURCES watch.c)
