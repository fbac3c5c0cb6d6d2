#include "inspect/view/sheet.h"

#include <unchain/pc.h>

#include <stdarg.h>
#include <stdio.h>

uint8_t uc_view_rgba[UC_VIEW_HEIGHT][UC_VIEW_WIDTH][4];

void uc_sheet_fill(SDL_Rect area, uint32_t color)
{
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            uc_sheet_dot(x, y, color);
}

void uc_sheet_border(SDL_Rect area, uint32_t color)
{
    uc_sheet_fill((SDL_Rect){area.x - 1, area.y - 1, area.w + 2, 1}, color);
    uc_sheet_fill((SDL_Rect){area.x - 1, area.y + area.h, area.w + 2, 1}, color);
    uc_sheet_fill((SDL_Rect){area.x - 1, area.y, 1, area.h}, color);
    uc_sheet_fill((SDL_Rect){area.x + area.w, area.y, 1, area.h}, color);
}

int uc_sheet_text(int x, int y, uint32_t color, const char *format, ...)
{
    char text[UC_VIEW_WIDTH / UC_FONT_WIDTH];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *c = text; *c; c++, x += UC_FONT_WIDTH)
        for (int row = 0; row < UC_FONT_HEIGHT; row++)
            for (int column = 0; column < UC_FONT_WIDTH; column++)
                if (uc_font[(uint8_t)*c][row] & 0x80 >> column)
                    uc_sheet_dot(x + column, y + row, color);
    return x;
}

int uc_sheet_panel(SDL_Rect area, const char *title)
{
    uc_sheet_fill(area, UC_INK_PANEL);
    uc_sheet_border(area, UC_INK_RULE);
    return uc_sheet_text(area.x, area.y - UC_TITLE_RISE, UC_INK_TEXT, "%s ", title);
}
