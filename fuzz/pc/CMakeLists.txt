unchain_fuzz(keys SOURCES keys.c USES Unchain::pc)
