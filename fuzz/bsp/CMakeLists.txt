unchain_fuzz(bsp SOURCES bsp.c "${PROJECT_SOURCE_DIR}/tests/bsp/model.c" USES Unchain::bsp m)
