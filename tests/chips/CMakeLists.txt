unchain_test(chips SOURCES chips.c USES Unchain::chips)
