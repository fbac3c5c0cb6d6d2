#include "pc/host/resume.h"
#include "pc/host/parts.h"

#include <inttypes.h>
#include <stdlib.h>

static FILE *bookmark;
static uint32_t resume_at;

static void on_frame(const uc_picture *picture)
{
    (void)picture;
    if (uc_host.frame < resume_at)
        return;
    uc_host.options.headless = false;
    if (fseek(bookmark, 0, SEEK_SET) == 0)
        fprintf(bookmark, "%10" PRIu32 "\n", uc_host.frame);
    fflush(bookmark);
}

void uc_resume_begin(void)
{
    static uc_observer observer = {.frame = on_frame};
    const char *path = uc_option_text(UC_RESUME_VARIABLE);
    char line[16];

    if (!path || uc_host.options.headless || bookmark || !(bookmark = fopen(path, "r+b")))
        return;
    resume_at = fgets(line, sizeof line, bookmark) ? (uint32_t)strtoul(line, NULL, 10) : 0;
    uc_host.options.headless = true;
    uc_host_observe(&observer);
}
