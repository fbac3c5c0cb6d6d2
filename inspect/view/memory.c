/* Video memory as one tall picture, in rows of the CRTC's pitch, and level with it each plane. */
#include "inspect/view/panels.h"

enum {
    HEIGHT = 820, /* Mode X's memory, row for row */
    WIDTH = 320,
    PLANE_WIDTH = WIDTH / 4,
    LEFT = 56,
    PLANES_LEFT = 400,
    PLANE_STEP = 88,
    CELLS = UC_VGA_PLANE_SIZE
};

/* Wider or taller memory is shrunk to fit. */
typedef struct map {
    int pitch, rows, width, height;
} map;

static map map_of(const uc_raster *raster)
{
    int pitch = raster->pitch ? raster->pitch : PLANE_WIDTH, rows = (CELLS + pitch - 1) / pitch;
    int width = pitch * raster->cell_pixels;
    double scale = SDL_min((double)WIDTH / width, (double)HEIGHT / rows);

    return (map){pitch, rows, SDL_max(4, (int)(width * scale + 0.5)), (int)(rows * scale + 0.5)};
}

static SDL_Rect memory_area(const map *m)
{
    return (SDL_Rect){LEFT, UC_PANELS_TOP, m->width, m->height};
}

static SDL_Rect plane_area(const map *m, int plane)
{
    return (SDL_Rect){PLANES_LEFT + plane * PLANE_STEP, UC_PANELS_TOP, m->width / 4, m->height};
}

/* For a point within an area. The last row runs past the last cell. */
static uc_spot spot_in_memory(const map *m, const uc_raster *raster, int x, int y)
{
    int pixel = x * m->pitch * raster->cell_pixels / m->width;

    return (uc_spot){y * m->rows / m->height * m->pitch + pixel / raster->cell_pixels,
                     pixel % raster->cell_pixels};
}

static uc_spot spot_in_plane(const map *m, const uc_raster *raster, int plane, int x, int y)
{
    uc_spot spot = spot_in_memory(m, raster, 4 * x, y);

    return raster->cell_pixels == 4 ? (uc_spot){spot.cell, plane} : spot;
}

bool uc_memory_spot_at(const uc_raster *raster, SDL_Point point, uc_spot *spot)
{
    map m = map_of(raster);
    SDL_Rect area = memory_area(&m);
    uc_spot found = {CELLS, 0};

    if (SDL_PointInRect(&point, &area))
        found = spot_in_memory(&m, raster, point.x - area.x, point.y - area.y);
    for (int plane = 0; plane < 4; plane++) {
        area = plane_area(&m, plane);
        if (SDL_PointInRect(&point, &area))
            found = spot_in_plane(&m, raster, plane, point.x - area.x, point.y - area.y);
    }
    if (found.cell < CELLS)
        *spot = found;
    return found.cell < CELLS;
}

/* ---- Pixels ---- */

/* In 16 colours a plane holds one bit of each pixel. */
static uint32_t plane_color(const uc_subject *subject, int plane, uc_spot spot)
{
    uint8_t byte =
        uc_vga_peek(subject->card, plane, uc_raster_address(&subject->raster, spot.cell));

    if (subject->raster.cell_pixels == 4)
        return subject->colors[byte];
    return byte & 0x80 >> spot.pixel ? UC_INK_TEXT : 0;
}

static void draw_memory(const uc_subject *subject, const map *m)
{
    SDL_Rect area = memory_area(m);

    uc_sheet_text(uc_sheet_panel(area, "VIDEO MEMORY"), area.y - UC_TITLE_RISE, UC_INK_FAINT,
                  "256 KiB as %dx%d", m->pitch * subject->raster.cell_pixels, m->rows);
    for (int y = 0; y < area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            uc_spot spot = spot_in_memory(m, &subject->raster, x, y);

            if (spot.cell < CELLS)
                uc_sheet_dot(
                    area.x + x, area.y + y,
                    subject->colors[uc_raster_index(&subject->raster, subject->card, spot)]);
        }
    }
}

static void draw_plane(const uc_subject *subject, const map *m, int plane)
{
    static const char *const titles[] = {"PLANE 0", "PLANE 1", "PLANE 2", "PLANE 3"};
    SDL_Rect area = plane_area(m, plane);
    int after_title = uc_sheet_panel(area, titles[plane]);

    if (uc_map_mask(subject->card) >> plane & 1)
        uc_sheet_fill((SDL_Rect){after_title, area.y - UC_TITLE_RISE, 7, 7}, UC_INK_AMBER);
    for (int y = 0; y < area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            uc_spot spot = spot_in_plane(m, &subject->raster, plane, x, y);

            if (spot.cell < CELLS)
                uc_sheet_dot(area.x + x, area.y + y, plane_color(subject, plane, spot));
        }
    }
}

/* ---- Marks ---- */

static void outline(const map *m, SDL_Rect cells, uint32_t color)
{
    int left = cells.x * m->width / m->pitch, top = cells.y * m->height / m->rows;
    SDL_Rect area = {LEFT + left, UC_PANELS_TOP + top,
                     (cells.x + cells.w) * m->width / m->pitch - left,
                     (cells.y + cells.h) * m->height / m->rows - top};

    if (cells.w <= 0 || cells.h <= 0)
        return;
    uc_sheet_border(area, color);
    uc_sheet_border((SDL_Rect){area.x - 1, area.y - 1, area.w + 2, area.h + 2}, color);
    uc_sheet_fill((SDL_Rect){PLANES_LEFT - 8, area.y, 4, area.h}, color);
}

/* A picture that starts within a row runs over into the next, and one that starts near the end of
 * memory goes on at its beginning. */
static void mark(const uc_raster *raster, const map *m, int start, int rows, uint32_t color)
{
    int reach = CELLS >> raster->shift, first = start % reach, column = first % m->pitch;
    int fitting = SDL_min(rows, (reach - first + m->pitch - 1) / m->pitch);
    int columns = SDL_min(raster->columns, m->pitch), inside = SDL_min(columns, m->pitch - column);

    if (rows == 0)
        return;
    outline(m, (SDL_Rect){column, first / m->pitch, inside, fitting}, color);
    outline(m, (SDL_Rect){0, first / m->pitch + 1, columns - inside, fitting}, color);
    mark(raster, m, first + fitting * m->pitch, rows - fitting, color);
}

static void label_cell(const uc_raster *raster, const map *m, int cell, uint32_t color)
{
    int y = UC_PANELS_TOP + cell / m->pitch * m->height / m->rows;

    uc_sheet_fill((SDL_Rect){LEFT - 40, y - 8, 36, 24}, UC_INK_PAPER);
    uc_sheet_text(LEFT - 40, y, color, "%04X", uc_raster_address(raster, cell));
}

static void draw_ruler(const uc_raster *raster, const map *m)
{
    int reach = CELLS >> raster->shift;

    for (int cell = 0; cell < reach; cell += 0x1000)
        label_cell(raster, m, cell, UC_INK_FAINT);
    if (raster->split_rows)
        label_cell(raster, m, 0, UC_INK_PINK);
    label_cell(raster, m, raster->start % reach, UC_INK_GREEN);
    if (raster->shift) {
        int y = UC_PANELS_TOP + (reach / m->pitch + 1) * m->height / m->rows + 3;

        uc_sheet_fill((SDL_Rect){LEFT, y, m->width, 16}, UC_INK_RULE);
        uc_sheet_text(LEFT + 8, y + 4, UC_INK_TEXT, "\x19 the addresses that this mode skips");
    }
}

static int draw_key(int x, uint32_t color, const char *meaning)
{
    enum { Y = UC_PANELS_TOP + HEIGHT + 16 };

    uc_sheet_fill((SDL_Rect){x, Y, 7, 7}, color);
    return uc_sheet_text(x + 14, Y, UC_INK_FAINT, "%s   ", meaning);
}

static void draw_pointer(const uc_subject *subject, const map *m)
{
    int cell_pixels = subject->raster.cell_pixels;
    int pixel = subject->spot.cell % m->pitch * cell_pixels + subject->spot.pixel;
    SDL_Rect ring = {LEFT + pixel * m->width / (m->pitch * cell_pixels) - 3,
                     UC_PANELS_TOP + subject->spot.cell / m->pitch * m->height / m->rows - 3, 7, 7};

    uc_sheet_border(ring, 0xFFFFFF);
    uc_sheet_border((SDL_Rect){ring.x - 1, ring.y - 1, 9, 9}, 0);
}

void uc_draw_memory_panels(const uc_subject *subject)
{
    const uc_raster *raster = &subject->raster;
    map m = map_of(raster);

    draw_memory(subject, &m);
    for (int plane = 0; plane < 4; plane++)
        draw_plane(subject, &m, plane);
    draw_ruler(raster, &m);
    mark(raster, &m, uc_next_start(subject->card), raster->rows, UC_INK_BLUE);
    mark(raster, &m, 0, raster->split_rows, UC_INK_PINK);
    mark(raster, &m, raster->start, raster->rows, UC_INK_GREEN);
    draw_pointer(subject, &m);

    int x = draw_key(LEFT, UC_INK_GREEN, "on show");
    x = draw_key(x, UC_INK_BLUE, "shown next");
    x = draw_key(x, UC_INK_PINK, "below the split");
    draw_key(x, UC_INK_AMBER, "in the map mask");
}
