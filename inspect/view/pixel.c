/* The monitor's picture, the pixel under the pointer, and the palette. */
#include "inspect/view/panels.h"

enum { ZOOM = 12, LOUPE_SIDE = 13, SWATCH_WIDTH = 20, SWATCH_HEIGHT = 8 };

static const SDL_Rect picture_panel = {UC_LEFT_COLUMN, UC_PANELS_TOP, UC_COLUMN_WIDTH, 248};
static const SDL_Rect picture_area = {UC_LEFT_COLUMN + 4, UC_PANELS_TOP + 4, 320, 240};
static const SDL_Rect pixel_panel = {UC_RIGHT_COLUMN, UC_PANELS_TOP, UC_COLUMN_WIDTH, 248};
static const SDL_Rect palette_panel = {UC_LEFT_COLUMN, 346, UC_COLUMN_WIDTH, 136};
static const SDL_Rect palette_area = {UC_LEFT_COLUMN + 4, 350, 16 * SWATCH_WIDTH,
                                      16 * SWATCH_HEIGHT};

bool uc_picture_spot_at(const uc_subject *subject, SDL_Point point, uc_spot *spot)
{
    const uc_vga_timing *timing = &subject->card->timing;

    if (!SDL_PointInRect(&point, &picture_area))
        return false;
    *spot = uc_raster_spot(&subject->raster,
                           (point.x - picture_area.x) * timing->width / picture_area.w,
                           (point.y - picture_area.y) * timing->height / picture_area.h);
    return true;
}

bool uc_palette_index_at(SDL_Point point, int *index)
{
    if (!SDL_PointInRect(&point, &palette_area))
        return false;
    *index =
        (point.y - palette_area.y) / SWATCH_HEIGHT * 16 + (point.x - palette_area.x) / SWATCH_WIDTH;
    return true;
}

static void draw_picture(const uc_subject *subject)
{
    const uc_picture *picture = &subject->card->picture;
    bool blanked = uc_screen_blanked(subject->card);

    uc_sheet_text(uc_sheet_panel(picture_panel, "MONITOR"), picture_panel.y - UC_TITLE_RISE,
                  blanked ? UC_INK_RED : UC_INK_FAINT, "%s",
                  blanked ? "blanked: see Clocking and Mode" : "the last frame");
    for (int y = 0; y < picture_area.h; y++) {
        int row = y * picture->height / picture_area.h * picture->width;

        for (int x = 0; x < picture_area.w; x++) {
            const uint8_t *rgba = picture->rgba[row + x * picture->width / picture_area.w];

            uc_sheet_dot(picture_area.x + x, picture_area.y + y,
                         (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]));
        }
    }
}

static void draw_palette(const uc_subject *subject)
{
    const uint8_t *color = subject->card->dac.color[subject->index];
    SDL_Rect swatches[256];

    uc_sheet_text(uc_sheet_panel(palette_panel, "PALETTE"), palette_panel.y - UC_TITLE_RISE,
                  UC_INK_FAINT, "%d is %d %d %d", subject->index, color[0], color[1], color[2]);
    for (int index = 0; index < 256; index++) {
        swatches[index] = (SDL_Rect){palette_area.x + index % 16 * SWATCH_WIDTH,
                                     palette_area.y + index / 16 * SWATCH_HEIGHT, SWATCH_WIDTH - 1,
                                     SWATCH_HEIGHT - 1};
        uc_sheet_fill(swatches[index], subject->colors[index]);
    }
    uc_sheet_border(swatches[subject->index], 0xFFFFFF);
}

/* ---- The pixel ---- */

static uc_spot neighbor(const uc_raster *raster, uc_spot spot, int dx, int dy)
{
    int pixels = UC_VGA_PLANE_SIZE * raster->cell_pixels;
    int at = (spot.cell + dy * raster->pitch) * raster->cell_pixels + spot.pixel + dx + pixels;

    return (uc_spot){at % pixels / raster->cell_pixels, at % raster->cell_pixels};
}

/* Above each column is its plane. */
static void draw_loupe(const uc_subject *subject, int left, int top)
{
    const uc_raster *raster = &subject->raster;
    int middle = LOUPE_SIDE / 2;

    for (int x = 0; x < LOUPE_SIDE; x++) {
        if (raster->cell_pixels == 4)
            uc_sheet_text(left + x * ZOOM + 2, top - 12, x == middle ? UC_INK_TEXT : UC_INK_FAINT,
                          "%d", neighbor(raster, subject->spot, x - middle, 0).pixel);
        for (int y = 0; y < LOUPE_SIDE; y++) {
            uc_spot spot = neighbor(raster, subject->spot, x - middle, y - middle);

            uc_sheet_fill((SDL_Rect){left + x * ZOOM, top + y * ZOOM, ZOOM - 1, ZOOM - 1},
                          subject->colors[uc_raster_index(raster, subject->card, spot)]);
        }
    }
    uc_sheet_border((SDL_Rect){left + middle * ZOOM, top + middle * ZOOM, ZOOM - 1, ZOOM - 1},
                    0xFFFFFF);
}

static bool find_on_screen(const uc_subject *subject, SDL_Point *found)
{
    const uc_raster *raster = &subject->raster;
    int reach = UC_VGA_PLANE_SIZE >> raster->shift;

    for (int y = 0; y < raster->rows + raster->split_rows && subject->spot.cell < reach; y++) {
        uc_spot first = uc_raster_spot(raster, 0, y);
        int cells = (subject->spot.cell - first.cell + reach) % reach;

        *found = (SDL_Point){cells * raster->cell_pixels + subject->spot.pixel - first.pixel, y};
        if (found->x >= 0 && found->x < subject->card->timing.width)
            return true;
    }
    return false;
}

/* Moves down a line, and returns the x for the value. */
static int label(SDL_Point *pen, const char *name)
{
    pen->y += 22;
    return uc_sheet_text(pen->x, pen->y, UC_INK_FAINT, "%-8s", name);
}

static void draw_address(const uc_subject *subject, SDL_Point *pen)
{
    const uc_spot *spot = &subject->spot;
    int address = uc_raster_address(&subject->raster, spot->cell), x = label(pen, "plane");
    bool chained = uc_vga_chained(subject->card);

    if (subject->raster.cell_pixels == 4)
        uc_sheet_text(x, pen->y, UC_INK_TEXT, "%d", spot->pixel);
    else
        uc_sheet_text(x, pen->y, UC_INK_TEXT, "all, bit %d", 7 - spot->pixel);
    x = label(pen, "address");
    if (chained && address % 4)
        uc_sheet_text(x, pen->y, UC_INK_TEXT, "none");
    else
        uc_sheet_text(x, pen->y, UC_INK_TEXT, "A000:%04X", address + (chained ? spot->pixel : 0));
}

static void draw_facts(const uc_subject *subject, SDL_Point pen)
{
    int index = uc_raster_index(&subject->raster, subject->card, subject->spot);
    const uint8_t *color = subject->card->dac.color[index & subject->card->dac.mask];
    int x = label(&pen, "screen");
    SDL_Point point;

    if (find_on_screen(subject, &point))
        uc_sheet_text(x, pen.y, UC_INK_GREEN, "%d, %d", point.x, point.y);
    else
        uc_sheet_text(x, pen.y, UC_INK_TEXT, "not shown");
    draw_address(subject, &pen);
    x = label(&pen, "index");
    uc_sheet_text(x, pen.y, UC_INK_TEXT, "%d (%02Xh)", index, index);
    x = label(&pen, "colour");
    uc_sheet_text(x, pen.y, UC_INK_TEXT, "%d %d %d", color[0], color[1], color[2]);

    SDL_Rect swatch = {x, pen.y + 20, 72, 36};
    uc_sheet_fill(swatch, subject->colors[index]);
    uc_sheet_border(swatch, UC_INK_RULE);
}

static void draw_bytes(int left, int top, const char *name, const uint8_t bytes[4])
{
    uc_sheet_text(uc_sheet_text(left, top, UC_INK_FAINT, "%-21s", name), top, UC_INK_TEXT,
                  "%02X   %02X   %02X   %02X", bytes[0], bytes[1], bytes[2], bytes[3]);
}

static void draw_pixel(const uc_subject *subject)
{
    int left = pixel_panel.x + 8, top = pixel_panel.y;
    uint16_t address = uc_raster_address(&subject->raster, subject->spot.cell);
    uint8_t bytes[4];

    uc_sheet_text(uc_sheet_panel(pixel_panel, "PIXEL"), top - UC_TITLE_RISE, UC_INK_FAINT,
                  "under the mouse");
    draw_loupe(subject, left, top + 22);
    draw_facts(subject, (SDL_Point){left + 168, top + 4});
    for (int plane = 0; plane < 4; plane++)
        bytes[plane] = uc_vga_peek(subject->card, plane, address);
    uc_sheet_text(left, top + 196, UC_INK_FAINT, "plane                 0    1    2    3");
    draw_bytes(left, top + 212, "at this address", bytes);
    draw_bytes(left, top + 228, "in the latches", subject->card->latch);
}

void uc_draw_pixel_panels(const uc_subject *subject)
{
    draw_picture(subject);
    draw_pixel(subject);
    draw_palette(subject);
}
