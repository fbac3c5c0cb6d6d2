#include "tests/blit/rig.h"

#include <stdio.h>
#include <stdlib.h>

enum { MARGIN = 96 }; /* bytes of each plane, before and after a page */

static uc_screen screen;
static uc_canvas linear;

void rig_set_mode(rig_kind kind)
{
    if (kind == RIG_LINEAR)
        linear = uc_linear_open();
    else if (kind == RIG_PAGE)
        screen = uc_planar_open(UC_MODE_320X200);
}

static uc_canvas reserve_page(int width, int height)
{
    uc_screen scratch = screen;
    uc_canvas page;

    if (!uc_planar_reserve(&scratch, &page, width, height))
        abort();
    return page;
}

/* Where a byte of the model is in video memory. */
static uint16_t address_of(const rig *r, size_t i)
{
    return (uint16_t)(r->kind == RIG_PAGE ? r->canvas.offset - MARGIN + i / 4 : i);
}

static size_t plane_count(const rig *r)
{
    return r->kind == RIG_PAGE ? 4 : 1;
}

rig rig_open(rig_kind kind, int width, int height)
{
    rig r = {kind, linear, {0, 0, UC_COORD_MAX, UC_COORD_MAX}, NULL, 0x10000};

    if (kind == RIG_MEMORY) {
        r.size = (size_t)width * (size_t)height; /* with no margin, so that ASan sees a stray */
        r.canvas = uc_memory_canvas(malloc(r.size), width, height);
    } else if (kind == RIG_PAGE) {
        r.canvas = reserve_page(width, height);
        r.size = 4 * ((size_t)r.canvas.pitch * (size_t)height + 2 * (size_t)MARGIN);
    }
    r.model = malloc(r.size);
    for (size_t plane = 0; plane < plane_count(&r); plane++) {
        if (kind == RIG_PAGE)
            uc_out_indexed(UC_SC_INDEX, UC_SC_MAP_MASK, (uint8_t)(1 << plane));
        for (size_t i = plane; i < r.size; i += plane_count(&r)) {
            r.model[i] = (uint8_t)((uint32_t)i * 0x9E3779B1u >> 24);
            if (kind == RIG_MEMORY)
                r.canvas.pixels[i] = r.model[i];
            else
                uc_vram_write(address_of(&r, i), r.model[i]);
        }
    }
    return r;
}

void rig_close(rig *r)
{
    free(r->canvas.pixels);
    free(r->model);
}

void rig_clip(rig *r, uc_rect clip)
{
    r->clip = clip;
    uc_clip(&r->canvas, clip);
}

bool rig_agrees(const rig *r)
{
    for (size_t plane = plane_count(r); plane-- > 0;) {
        if (r->kind == RIG_PAGE)
            uc_out_indexed(UC_GC_INDEX, UC_GC_READ_MAP, (uint8_t)plane);
        for (size_t i = plane; i < r->size; i += plane_count(r)) {
            int found = r->canvas.pixels ? r->canvas.pixels[i] : uc_vram_read(address_of(r, i));

            if (found != r->model[i]) {
                printf("rig %d, %dx%d: byte %ld from the corner is %d, not %d\n", (int)r->kind,
                       r->canvas.width, r->canvas.height, (long)(r->model + i - model_at(r, 0, 0)),
                       found, r->model[i]);
                return false;
            }
        }
    }
    return true;
}

uint8_t *model_at(const rig *r, int x, int y)
{
    if (r->kind == RIG_PAGE)
        return &r->model[4 * (MARGIN + (long)y * r->canvas.pitch) + x];
    return &r->model[(long)y * r->canvas.width + x];
}

void model_put(const rig *r, int x, int y, uint8_t color)
{
    if (x >= 0 && x < r->canvas.width && x >= r->clip.x && x < r->clip.x + r->clip.width &&
        y >= 0 && y < r->canvas.height && y >= r->clip.y && y < r->clip.y + r->clip.height)
        *model_at(r, x, y) = color;
}

void model_bitmap(const rig *r, const uc_bitmap *bitmap, int x, int y, int key)
{
    for (int row = 0; row < bitmap->height; row++) {
        for (int column = 0; column < bitmap->width; column++) {
            uint8_t color = bitmap->pixels[(long)row * bitmap->pitch + column];

            if (color != key)
                model_put(r, x + column, y + row, color);
        }
    }
}
