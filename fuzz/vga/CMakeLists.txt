unchain_fuzz(card SOURCES card.c ../../tests/vga/traffic.c USES Unchain::pc Unchain::vga)
