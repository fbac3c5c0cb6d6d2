#include "pc/host/resume.h"
#include "pc/host/parts.h"

#include <SDL_video.h>
#include <inttypes.h>
#include <stdlib.h>

uc_desktop uc_resumed;

static FILE *bookmark;
static uint32_t resume_at;

static void on_frame(const uc_picture *picture)
{
    SDL_Window *window = uc_window_of_game();
    uc_desktop *it = &uc_resumed;

    (void)picture;
    if (uc_host.frame < resume_at)
        return;
    uc_host.options.headless = false;
    if (window) {
        SDL_GetWindowPosition(window, &it->x, &it->y);
        SDL_GetWindowSize(window, &it->width, &it->height);
    }
    if (fseek(bookmark, 0, SEEK_SET) == 0)
        fprintf(bookmark, "%10" PRIu32 " %6d %6d %6d %6d %d\n", uc_host.frame, it->x, it->y,
                it->width, it->height, it->inspector);
    fflush(bookmark);
}

void uc_resume_begin(void)
{
    static uc_observer observer = {.frame = on_frame, .skips_routine = true};
    const char *path = uc_option_text(UC_RESUME_VARIABLE);
    char line[64] = "", *at = line;

    if (!path || uc_host.options.headless || bookmark || !(bookmark = fopen(path, "r+b")))
        return;
    resume_at = fgets(line, sizeof line, bookmark) ? (uint32_t)strtoul(at, &at, 10) : 0;

    int *const fields[] = {&uc_resumed.x, &uc_resumed.y, &uc_resumed.width, &uc_resumed.height,
                           &uc_resumed.inspector};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        *fields[i] = (int)strtol(at, &at, 10);
    uc_host.options.headless = true;
    uc_host_observe(&observer);
}
