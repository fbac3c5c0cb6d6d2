unchain_test(amortize SOURCES amortize.c USES Unchain::amortize)
