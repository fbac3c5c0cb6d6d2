/* The bus meter's graph: a bar a frame, newest on the right, against the frame's length. */
#include "inspect/meter.h"
#include "inspect/view/panels.h"

enum { BAR_WIDTH = 2, FRAME_HEIGHT = 64, GRAPH_HEIGHT = FRAME_HEIGHT * 3 / 2 };

static const SDL_Rect panel = {UC_RIGHT_COLUMN, 346, UC_COLUMN_WIDTH, 136};
static const uint32_t inks[UC_METER_KINDS] = {UC_INK_AMBER, UC_INK_PINK, UC_INK_BLUE};

/* One that goes off the top has a red cap. */
static void draw_bar(const uc_traffic *traffic, int x, int floor)
{
    double ms = 0;
    int height = 0;

    for (int kind = 0; kind < UC_METER_KINDS && traffic->frame_ms > 0; kind++) {
        int below = height;

        ms += uc_traffic_kind_ms(traffic, kind);
        height = (int)(SDL_min(1.5, ms / traffic->frame_ms) * (int)FRAME_HEIGHT + 0.5);
        uc_sheet_fill((SDL_Rect){x, floor - height, BAR_WIDTH, height - below}, inks[kind]);
    }
    if (height == GRAPH_HEIGHT)
        uc_sheet_fill((SDL_Rect){x, floor - height, BAR_WIDTH, 4}, UC_INK_RED);
}

void uc_draw_meter_panel(void)
{
    static const char *const names[UC_METER_KINDS] = {"OUTs", "reads", "writes"};
    const uc_traffic *last = uc_meter_frame(0);
    int left = panel.x + 4, floor = panel.y + 20 + GRAPH_HEIGHT, x = left + 4;
    double ms = uc_traffic_ms(last);

    uc_sheet_text(uc_sheet_panel(panel, "BUS TIME"), panel.y - UC_TITLE_RISE, UC_INK_FAINT,
                  "ISA estimate, without the CPU's");
    if (last->frame_ms > 0)
        uc_sheet_text(x, panel.y + 6, ms > last->frame_ms ? UC_INK_RED : UC_INK_TEXT,
                      "%.1f ms of a %.1f ms frame", ms, last->frame_ms);
    for (int age = 0; age < UC_METER_HISTORY; age++)
        draw_bar(uc_meter_frame(age), left + (UC_METER_HISTORY - 1 - age) * BAR_WIDTH, floor);
    for (int dash = 0; dash < UC_METER_HISTORY * BAR_WIDTH; dash += 8)
        uc_sheet_fill((SDL_Rect){left + dash, floor - FRAME_HEIGHT, 5, 1}, UC_INK_TEXT);
    uc_sheet_fill((SDL_Rect){left, floor, UC_METER_HISTORY * BAR_WIDTH, 1}, UC_INK_RULE);
    for (int kind = 0; kind < UC_METER_KINDS; kind++)
        x = uc_sheet_text(x, floor + 7, inks[kind], "%s %.1f  ", names[kind],
                          uc_traffic_kind_ms(last, kind));
}
