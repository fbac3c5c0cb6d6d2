/* Sprites that are flipped or recoloured as they are drawn. A mirrored stream still lies in one
 * plane. */
#include "planar/page.h"
#include "planar/runs.h"
#include "planar/style.h"

typedef struct painter {
    const uc_canvas *canvas;
    const uc_style *style;
    uc_rect box, area;
    plane to;
    uint32_t stores;
} painter;

static int column_of(const painter *self, int x)
{
    return self->box.x + (self->style->flip_x ? self->box.width - 1 - x : x);
}

static void paint_run(void *context, const uc_run *run)
{
    painter *self = context;
    const uc_rect *area = &self->area;
    int x = column_of(self, run->x), way = self->style->flip_y ? -1 : 1;
    int y = self->box.y + (way < 0 ? self->box.height - 1 - run->y : run->y);

    if (x < area->x || x >= area->x + area->width)
        return;
    for (int i = 0; i < run->count; i++, y += way) {
        if (y >= area->y && y < area->y + area->height) {
            self->to.bytes[index_in(&self->to, self->canvas, x, y)] =
                styled_color(self->style, run->pixels[i]);
            self->stores++;
        }
    }
}

void uc_draw_styled(const uc_canvas *canvas, const uc_sprite *sprite, int x, int y,
                    const uc_style *style)
{
    const uint8_t *band = sprite->code;
    uc_run origin = {0};
    painter self;

    self.canvas = canvas;
    self.style = style;
    self.box.x = style->flip_x ? x - sprite->left - sprite->width : x + sprite->left;
    self.box.y = style->flip_y ? y - sprite->top - sprite->height : y + sprite->top;
    self.box.width = sprite->width;
    self.box.height = sprite->height;
    self.area = self.box;
    if (!crop(&self.area, &canvas->clip))
        return;
    for (origin.x = 0; origin.x < STREAMS; origin.x++) {
        self.to = begin_pass(canvas, column_of(&self, origin.x));
        self.stores = 0;
        for (origin.y = 0; origin.y < sprite->height; origin.y += BAND_ROWS)
            band = uc_visit_band(band, 0, UC_SPRITE_MAX, &origin, paint_run, &self);
        end_pass(canvas, &self.area, self.stores, 0);
    }
}
