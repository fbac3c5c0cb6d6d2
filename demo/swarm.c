/* Scene 2: hundreds of compiled sprites, whirling over every edge of the view. */
#include "controls.h"
#include "pictures.h"
#include "scene.h"

enum { ARMS = 6, ARM_LENGTH = 50 };

static void draw_sky(const uc_canvas *page)
{
    enum { BAND = 12 };

    for (int i = 0; i < VIEW_HEIGHT / BAND; i++)
        uc_fill_rect(page, 0, i * BAND, VIEW_WIDTH, BAND, (uint8_t)(RAMP_SKY + i));
}

/* A spiral that winds and unwinds, with a ripple running out along each arm. */
static void draw_swarm(const uc_canvas *page, const uc_animation *art, unsigned age)
{
    static const animation_id arm_art[] = {ART_MINE, ART_LINK, ART_GEM};
    int time = (int)(age % (4 * UC_TURN));
    int twist = 250 + uc_sin(time / 2, 60);

    for (int i = 0; i < ARM_LENGTH; i++) {
        int radius = 22 + i * 10 / 3 + uc_sin(i * 20 - time * 4, i / 6);
        int angle = time - i * twist / ARM_LENGTH;

        for (int arm = 0; arm < ARMS; arm++) {
            const uc_animation *animation = &art[i < 8 ? ART_ORB : arm_art[arm % 3]];
            int heading = angle + arm * UC_TURN / ARMS;

            uc_draw_sprite(page, uc_animation_frame(animation, age + (unsigned)i),
                           VIEW_WIDTH / 2 + uc_cos(heading, radius),
                           VIEW_HEIGHT / 2 + uc_sin(heading, radius * 3 / 4));
        }
    }
}

static void draw_caption(const uc_screen *screen, bool fast)
{
    scene_caption(&screen->panel, 0, fast ? "300 SPRITES: FAST FORM" : "300 SPRITES: DECODER",
                  "Arrows: steer   Space: fast or plain");
}

void scene_swarm(void)
{
    uc_screen screen = scene_open("", "");
    int x = VIEW_WIDTH / 2, y = VIEW_HEIGHT / 2;
    bool fast = true;
    uc_key pressed;

    draw_caption(&screen, fast);
    for (unsigned age = 0; scene_continues(&pressed); age++) {
        controls input = controls_from_keys();

        if (pressed == UC_KEY_SPACE) {
            fast = !fast;
            draw_caption(&screen, fast);
        }
        x = clamp(x + 2 * input.x, 0, VIEW_WIDTH);
        y = clamp(y + 2 * input.y, 0, VIEW_HEIGHT);

        const uc_animation *art = fast ? pictures.animations : pictures.plain;
        draw_sky(&screen.back);
        draw_swarm(&screen.back, art, age);
        uc_draw_sprite(&screen.back, uc_animation_frame(&art[ART_FLAME], age), x - 21, y);
        uc_draw_sprite(&screen.back, &art[ART_SHIP].frames[1 + input.y], x, y);
        uc_planar_flip(&screen);
    }
}
