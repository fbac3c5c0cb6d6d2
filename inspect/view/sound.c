/* The sound panel: a scope, and how loud each voice is. */
#include "inspect/view/panels.h"
#include "pc/host/audio/audio.h"

enum { KEPT = 2048, SAMPLES_A_PIXEL = 2, BAR = 5, MOST = 64, LABEL = 12 };

static int16_t recent[KEPT];
static size_t heard;

static void on_heard(const int16_t (*samples)[2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        recent[heard++ % KEPT] = (int16_t)((samples[i][0] + samples[i][1]) / 2);
}

void uc_scope_start(void)
{
    static uc_observer observer = {.heard = on_heard, .skips_routine = true};

    uc_host_observe(&observer);
    uc_audio_listen();
}

/* It begins where the wave rises through zero, so that a steady note stands still. */
static void draw_scope(SDL_Rect area)
{
    const size_t span = (size_t)area.w * SAMPLES_A_PIXEL;
    size_t first = heard + KEPT - span - 1;

    while (first > heard && !(recent[(first - 1) % KEPT] < 0 && recent[first % KEPT] >= 0))
        first--;
    uc_sheet_fill(area, UC_INK_PAPER);
    for (int x = 0, last = area.h / 2; x < area.w; x++) {
        const int level = recent[(first + (size_t)x * SAMPLES_A_PIXEL) % KEPT];
        const int y = SDL_clamp(area.h / 2 - level * area.h / 40000, 0, area.h - 1);

        uc_sheet_fill((SDL_Rect){area.x + x, area.y + SDL_min(y, last), 1, SDL_abs(y - last) + 1},
                      UC_INK_AMBER);
        last = y;
    }
}

/* By its last operator, which is always heard. */
static int opl_loudness(int channel)
{
    const uc_opl_operator *op = &uc_host.sound.opl.operators[channel][1];

    return SDL_max(0, MOST - (op->level + op->attenuation) / 4);
}

static int driver_loudness(int voice)
{
    return uc_host.sound.driver ? uc_host.sound.driver->loudness(voice) : 0;
}

/* Returns where the next group goes. */
static int draw_bars(SDL_Rect area, const char *name, int (*loudness)(int), int first, int count)
{
    for (int i = 0; i < count; i++) {
        const SDL_Rect bar = {area.x + i * (BAR + 1), area.y, BAR, area.h - LABEL};
        const int height = loudness(first + i) * bar.h / MOST;

        uc_sheet_fill(bar, UC_INK_PAPER);
        uc_sheet_fill((SDL_Rect){bar.x, bar.y + bar.h - height, BAR, height}, UC_INK_BLUE);
    }
    uc_sheet_text(area.x, area.y + area.h - 8, UC_INK_FAINT, "%s", name);
    return area.x + count * (BAR + 1) + 16;
}

void uc_draw_sound_panel(SDL_Rect panel)
{
    SDL_Rect area = {panel.x + 8, panel.y + 6, 260, panel.h - 12};

    uc_sheet_panel(panel, "SOUND");
    draw_scope(area);
    area.x += area.w + 16;
    area.x = draw_bars(area, "OPL", opl_loudness, 0, UC_OPL_CHANNELS);
    area.x = draw_bars(area, "effects", driver_loudness, 0, UC_AUDIO_EFFECTS);
    draw_bars(area, "module", driver_loudness, UC_AUDIO_EFFECTS,
              UC_AUDIO_VOICES - UC_AUDIO_EFFECTS);
}
