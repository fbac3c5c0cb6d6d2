#include "planar/runs.h"

#include <string.h>

#include "blit/layout.h"
#include "planar/outline.h"

static void visit_column(const uint8_t *code, const uint8_t *end, uc_run *run,
                         uc_run_visitor *visit, void *context)
{
    for (; code != end; run->y += run->count) {
        int command = *code++;

        run->count = command & COUNT;
        if (command >= DRAW_ROWS) {
            run->pixels = code;
            code += run->count;
            visit(context, run);
        }
    }
}

const uint8_t *uc_visit_band(const uint8_t *band, int first, int end, const uc_run *origin,
                             uc_run_visitor *visit, void *context)
{
    for (int column = 0, command; (command = *band++) != END_BAND; column++) {
        if (command < DRAW_COLUMN) {
            column += command;
            continue;
        }

        const uint8_t *next = band + 2 * (command & COUNT);
        if (column >= first && column < end) {
            uc_run run = *origin;

            run.x += STREAMS * column;
            visit_column(band, next, &run, visit, context);
        }
        band = next;
    }
    return band;
}

void uc_visit_sprite(const uc_sprite *sprite, uc_run_visitor *visit, void *context)
{
    const uint8_t *band = sprite->code;
    uc_run origin = {0};

    for (origin.x = 0; origin.x < STREAMS; origin.x++)
        for (origin.y = 0; origin.y < sprite->height; origin.y += BAND_ROWS)
            band = uc_visit_band(band, 0, UC_SPRITE_MAX, &origin, visit, context);
}

static void widen(void *outline, const uc_run *run)
{
    uc_slab *slab = (uc_slab *)outline + run->x / SLAB;

    slab->top = (int16_t)(slab->bottom ? lesser(slab->top, run->y) : run->y);
    slab->bottom = (int16_t)greater(slab->bottom, run->y + run->count);
}

void uc_trace_outline(const uc_sprite *sprite, uc_slab *outline)
{
    memset(outline, 0, outline_size(sprite));
    uc_visit_sprite(sprite, widen, outline);
}
