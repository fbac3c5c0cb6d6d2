#include "stage.h"

#include <assert.h>
#include <string.h>

enum { SHAKE_ROOM = 4 }; /* the map is twice this taller than the view */
enum { FENCE_SPAN = 160, FENCE_SPEED = 3, FADE_STEP = 2, RED_FLASH = 24, RED_STEP = 8 };

static uc_screen screen;
static uc_tilemap backdrop;
static int32_t distance;    /* flown, at a pixel a frame */
static int shake;           /* frames to go */
static int fade, red_flash; /* out of UC_FADE_FULL */
static uc_color fade_color;

const uc_canvas *stage_open(void)
{
    screen = uc_planar_open(UC_MODE_320X240);
    uc_palette_set(pictures.palette, 0, 256);

    bool fits = uc_tilemap_open(&backdrop, &screen, &pictures.tiles, &pictures.map, PANEL_HEIGHT);
    assert(fits);
    (void)fits;
    distance = shake = fade = red_flash = 0;
    return &screen.panel;
}

void stage_sprite(const uc_sprite *sprite, int x, int y)
{
    uc_tilemap_sprite(&backdrop, sprite, x, y);
}

void stage_bitmap(const uc_bitmap *bitmap, int x, int y)
{
    uc_rect area = {x - bitmap->width / 2, y - bitmap->height / 2, bitmap->width, bitmap->height};

    area = uc_tilemap_touch(&backdrop, area);
    uc_draw_keyed(&screen.back, bitmap, area.x, area.y, COLOR_CLEAR);
}

void stage_text(const char *text, int y)
{
    for (int x = VIEW_WIDTH / 2 + 4 - 4 * (int)strlen(text); *text; text++, x += 8)
        if (*text != ' ')
            stage_sprite(picture(ART_FONT, *text - '0'), x, y);
}

/* The card scrolls only one layer. The fence is sprites, moving faster, for parallax. */
static void draw_fence(int jolt)
{
    int first = -(int)(distance * FENCE_SPEED % FENCE_SPAN);

    for (int x = first; x < VIEW_WIDTH + FENCE_SPAN / 2; x += FENCE_SPAN) {
        stage_sprite(picture(ART_CHAIN, 0), x + FENCE_SPAN / 2, VIEW_HEIGHT - 18 - jolt);
        stage_sprite(picture(ART_PYLON, 0), x, VIEW_HEIGHT - 20 - jolt);
    }
}

void stage_begin(void)
{
    int jolt = uc_sin(shake * 75, shake < 2 * SHAKE_ROOM ? shake / 2 : SHAKE_ROOM);

    shake -= shake > 0;
    uc_tilemap_draw(&backdrop, ++distance, SHAKE_ROOM + jolt);
    draw_fence(jolt);
}

static void cycle(int first, int frames_a_step)
{
    int shift = (int)(distance / frames_a_step % CYCLE_SHADES);

    uc_palette_cycle(&pictures.palette[first], first, CYCLE_SHADES, shift);
}

/* The DAC has no second page, so the palette changes just after the retrace. */
void stage_show(void)
{
    uc_planar_flip(&screen);
    if (fade > 0) {
        fade -= FADE_STEP;
        uc_palette_fade(pictures.palette, 0, COLOR_RASTER, fade_color, fade);
        return;
    }
    if (red_flash > 0) {
        red_flash -= RED_STEP;
        uc_palette_fade(&pictures.palette[RAMP_RED], RAMP_RED, RAMP_SHADES,
                        pictures.palette[COLOR_WHITE], red_flash);
    }
    cycle(CYCLE_GLITTER, 6);
    cycle(CYCLE_BEACON, 8);
}

void stage_shake(int frames)
{
    if (frames > shake)
        shake = frames;
}

void stage_fade_from(uint8_t color)
{
    fade_color = pictures.palette[color];
    fade = UC_FADE_FULL;
}

void stage_flash_reds(void)
{
    red_flash = RED_FLASH;
}
