/* Catch the falling stars. The arrows steer, and Escape quits. */
#include <stdio.h>
#include <unchain/unchain.h>

#include "art.h"   /* the images in art/, packed by the build */
#include "sound.h" /* and the files in sound/ */

enum { WIDTH = 320, HEIGHT = 240, GROUND = 224, STARS = 5, LIVES = 5 };
enum { SKY = 16, SKY_SHADES = 16, GRASS = 11, WHITE = 15 }; /* in the art's palette */

typedef struct star {
    int x, y;
} star;

static uc_sprite basket, heart, twinkle[4];
static uc_random dice = {1993};
static star stars[STARS];
static int basket_x = 144, score, lives;

static void drop(star *s, int y)
{
    s->x = uc_random_between(&dice, 8, WIDTH - 24);
    s->y = y;
}

static void new_game(void)
{
    score = 0;
    lives = LIVES;
    for (int i = 0; i < STARS; i++)
        drop(&stars[i], 120 - 50 * i);
}

static void update(void)
{
    basket_x += 4 * (uc_key_held(UC_KEY_RIGHT) && basket_x < WIDTH - 32);
    basket_x -= 4 * (uc_key_held(UC_KEY_LEFT) && basket_x > 0);

    for (star *s = stars; s < stars + STARS && lives > 0; s++) {
        s->y += score < 20 ? 1 : 2;
        if (s->y < GROUND - 22)
            continue;
        if (s->x > basket_x - 12 && s->x < basket_x + 30) {
            score++;
            uc_sound_play(&sound_catch);
        } else if (s->y < GROUND) {
            continue;
        } else {
            lives--;
        }
        drop(s, s->y - 250);
    }
    if (lives == 0 && uc_key_held(UC_KEY_SPACE))
        new_game();
}

static void draw(const uc_canvas *page, unsigned frame)
{
    const uc_animation animation = {twinkle, 4, 8};
    const int band = GROUND / SKY_SHADES;
    char text[24];

    for (int i = 0; i < SKY_SHADES; i++)
        uc_fill_rect(page, 0, i * band, WIDTH, band, (uint8_t)(SKY + i));
    for (int i = 0; i < STARS; i++)
        uc_draw_sprite(page, uc_animation_frame(&animation, frame), stars[i].x, stars[i].y);
    uc_fill_rect(page, 0, GROUND, WIDTH, HEIGHT - GROUND, GRASS);
    uc_draw_sprite(page, &basket, basket_x, GROUND - 14);

    for (int i = 0; i < lives; i++)
        uc_draw_sprite(page, &heart, WIDTH - 18 - 12 * i, 8);
    sprintf(text, "Score %d", score);
    uc_draw_text(page, text, 8, 8, WHITE);
    if (lives == 0)
        uc_draw_text(page, "Press Space to play again", 60, 100, WHITE);
}

int main(void)
{
    static uint8_t memory[16000];
    uc_art art = uc_art_open(&art_packed, memory, sizeof memory);

    basket = uc_art_sprite(&art, "basket");
    heart = uc_art_sprite(&art, "heart");
    uc_art_sprites(&art, "star", twinkle, 4);
    if (art.error) {
        fprintf(stderr, "%s: %s\n", art.error_name, art.error);
        return 1;
    }

    uc_screen screen = uc_planar_open(UC_MODE_320X240);
    uc_art_set_palette(&art);
    new_game();
    for (unsigned frame = 0; !uc_key_held(UC_KEY_ESCAPE); frame++) {
        update();
        draw(&screen.back, frame);
        uc_planar_flip(&screen);
    }
    return 0; /* text mode comes back by itself */
}
