#include "pc/host/monitor.h"
#include "pc/host/host.h"
#include "pc/host/resume.h"

#include <SDL.h>

/* With no display, SDL falls back on a driver that shows nothing, and the game would never end. */
static bool invisible(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();

    return !SDL_getenv("SDL_VIDEODRIVER") &&
           (!SDL_strcmp(driver, "offscreen") || !SDL_strcmp(driver, "dummy"));
}

/* The largest multiple of 320x240 that leaves the desktop some room. */
static int first_scale(void)
{
    SDL_Rect desktop = {0, 0, 800, 600};

    SDL_GetDisplayUsableBounds(0, &desktop);
    return SDL_max(1, SDL_min(desktop.w / 320, desktop.h * 17 / 20 / 240));
}

/* SDL's start-up loses a block in D-Bus, which LeakSanitizer would blame on the game. */
static bool start_sdl(void)
{
#ifdef __linux__
    extern void leak_checks_off(void) __asm__("__lsan_disable") __attribute__((weak));
    extern void leak_checks_on(void) __asm__("__lsan_enable") __attribute__((weak));

    if (leak_checks_off && leak_checks_on) {
        leak_checks_off();
        bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
        leak_checks_on();
        return started;
    }
#endif
    return SDL_Init(SDL_INIT_VIDEO) == 0;
}

void uc_monitor_open(uc_monitor *monitor)
{
    /* Ctrl-C must work in a loop that never lets us look at events. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (!start_sdl() || invisible())
        uc_host_fail("there is no display for a window; use --headless, or UNCHAIN_HEADLESS=1");

    const int scale = first_scale();
    const uc_desktop place = uc_resumed.width
                                 ? uc_resumed
                                 : (uc_desktop){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                                320 * scale, 240 * scale, 0};
    monitor->window = SDL_CreateWindow(uc_window_title, place.x, place.y, place.width, place.height,
                                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    /* No vsync: a 60 Hz monitor must not slow a 70 Hz mode. */
    monitor->renderer = monitor->window ? SDL_CreateRenderer(monitor->window, -1, 0) : NULL;
    if (!monitor->renderer)
        uc_host_fail("cannot open a window (%s); use --headless", SDL_GetError());
    SDL_StopTextInput();
}

SDL_Rect uc_monitor_fit(int width, int height)
{
    int w = SDL_max(1, SDL_min(width, height * 4 / 3));
    int h = SDL_max(1, SDL_min(height, width * 3 / 4));

    return (SDL_Rect){(width - w) / 2, (height - h) / 2, w, h};
}

static void size_texture(SDL_Renderer *renderer, SDL_Texture **texture, int access, int w, int h)
{
    int old_w = 0, old_h = 0;

    if (*texture) {
        SDL_QueryTexture(*texture, NULL, NULL, &old_w, &old_h);
        if (old_w == w && old_h == h)
            return;
        SDL_DestroyTexture(*texture);
    }
    *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, access, w, h);
    if (!*texture)
        uc_host_fail("cannot draw in the window (%s); make it smaller", SDL_GetError());
    SDL_SetTextureScaleMode(*texture, access == SDL_TEXTUREACCESS_TARGET ? SDL_ScaleModeLinear
                                                                         : SDL_ScaleModeNearest);
}

/* Nearest-neighbour scaling alone makes uneven pixels, and smooth scaling alone blurs them. So
 * enlarge by whole numbers to just past the size wanted, and smooth only the step back down. */
void uc_monitor_show(uc_monitor *monitor, const uc_picture *picture)
{
    SDL_Renderer *renderer = monitor->renderer;
    int width, height;

    SDL_GetRendererOutputSize(renderer, &width, &height);
    SDL_Rect place = uc_monitor_fit(width, height);
    width = (place.w + picture->width - 1) / picture->width * picture->width;
    height = (place.h + picture->height - 1) / picture->height * picture->height;

    size_texture(renderer, &monitor->picture, SDL_TEXTUREACCESS_STREAMING, picture->width,
                 picture->height);
    SDL_UpdateTexture(monitor->picture, NULL, picture->rgba, picture->width * 4);
    SDL_Texture *source = monitor->picture;
    if (width != place.w || height != place.h) {
        size_texture(renderer, &monitor->enlarged, SDL_TEXTUREACCESS_TARGET, width, height);
        SDL_SetRenderTarget(renderer, monitor->enlarged);
        SDL_RenderCopy(renderer, source, NULL, NULL);
        SDL_SetRenderTarget(renderer, NULL);
        source = monitor->enlarged;
    }
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, source, NULL, &place);
    SDL_RenderPresent(renderer);
}
