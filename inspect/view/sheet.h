/* The sheet of pixels that the inspector is drawn on. Colours are 0xRRGGBB, and all drawing clips.
 */
#ifndef UNCHAIN_INSPECT_SHEET_H
#define UNCHAIN_INSPECT_SHEET_H

#include <SDL_rect.h>
#include <stdint.h>

enum { UC_VIEW_WIDTH = 1456, UC_VIEW_HEIGHT = 1012 };

enum {
    UC_INK_PAPER = 0x14171F,
    UC_INK_PANEL = 0x1E232E,
    UC_INK_RULE = 0x39415A,
    UC_INK_FAINT = 0x8590A8,
    UC_INK_TEXT = 0xDDE3EE,
    UC_INK_GREEN = 0x5BE38B,
    UC_INK_BLUE = 0x62B5FF,
    UC_INK_AMBER = 0xFFC24D,
    UC_INK_PINK = 0xFF7AD9,
    UC_INK_RED = 0xFF6B6B
};

extern uint8_t uc_view_rgba[UC_VIEW_HEIGHT][UC_VIEW_WIDTH][4];

static inline void uc_sheet_dot(int x, int y, uint32_t color)
{
    if (x >= 0 && x < UC_VIEW_WIDTH && y >= 0 && y < UC_VIEW_HEIGHT) {
        uint8_t *rgba = uc_view_rgba[y][x];

        rgba[0] = (uint8_t)(color >> 16);
        rgba[1] = (uint8_t)(color >> 8);
        rgba[2] = (uint8_t)color;
        rgba[3] = 0xFF;
    }
}

void uc_sheet_fill(SDL_Rect area, uint32_t color);
void uc_sheet_border(SDL_Rect area, uint32_t color); /* just outside it */

/* In the 8x8 font. Returns the x after it. */
int uc_sheet_text(int x, int y, uint32_t color, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* A panel's ground, with its title above. Returns the x for a note beside the title. */
int uc_sheet_panel(SDL_Rect area, const char *title);
enum { UC_TITLE_RISE = 14 };

#endif
