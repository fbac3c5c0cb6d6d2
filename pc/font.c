#include <unchain/pc.h>

const uint8_t uc_font[256][UC_FONT_HEIGHT] = {{0}};
