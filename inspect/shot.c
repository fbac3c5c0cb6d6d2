/* The inspector's view as a PNG. Its pointer is the program's mouse, which a keys file can place.
 */
#include "image/image.h"
#include "inspect/inspect.h"
#include "inspect/snapshot.h"
#include "pc/host/devices/device.h"
#include "pc/host/parts.h"

static const uc_vga *kept; /* as it stood at the last graphics frame */
static uint32_t kept_frame;
static uc_view view;

static void on_frame(const uc_picture *picture)
{
    if (!picture->graphics)
        return;
    kept = uc_snapshot_of_frame();
    kept_frame = uc_host.frame;
}

static void on_input(const uc_input *input)
{
    if (input->kind == UC_INPUT_MOUSE || input->kind == UC_INPUT_MOVE) {
        view.points_at_game = true;
        view.pointer = (SDL_Point){uc_mouse_now().x, uc_mouse_now().y};
    }
}

void uc_shot_keep_frames(void)
{
    static uc_observer observer = {.frame = on_frame, .input = on_input};

    uc_host_observe(&observer);
}

bool uc_shot_save(const char *path, const uc_vga *card, uint32_t frame)
{
    view.card = card;
    view.frame = frame;
    uc_view_draw(&view);
    return uc_png_save_rgba(path, uc_view_rgba, UC_VIEW_WIDTH, UC_VIEW_HEIGHT);
}

/* If there was no graphics frame, the registers may say why. */
void uc_shot_save_last(const char *path)
{
    if (!(kept ? uc_shot_save(path, kept, kept_frame)
               : uc_shot_save(path, uc_snapshot_of_memory(), uc_host.frame)))
        uc_host_cannot_write(path);
}
