unchain_test(vga-memory SOURCES memory.c traffic.c USES Unchain::pc Unchain::vga)
unchain_test(vga-display SOURCES display.c USES Unchain::pc Unchain::vga)
