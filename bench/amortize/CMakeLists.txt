unchain_bench(amortize SOURCES amortize.c "${PROJECT_SOURCE_DIR}/demo/tracer.c"
              USES Unchain::amortize Unchain::game)
