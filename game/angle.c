#include <unchain/game.h>

enum { QUARTER = UC_TURN / 4, HALF = UC_TURN / 2, SINE_BITS = 15 };

/* A quarter of a wave, in 32768ths. */
static const uint16_t sines[QUARTER + 1] = {
    0,     804,   1608,  2411,  3212,  4011,  4808,  5602,  6393,  7180,  7962,  8740,  9512,
    10279, 11039, 11793, 12540, 13279, 14010, 14733, 15447, 16151, 16846, 17531, 18205, 18868,
    19520, 20160, 20788, 21403, 22006, 22595, 23170, 23732, 24279, 24812, 25330, 25833, 26320,
    26791, 27246, 27684, 28106, 28511, 28899, 29269, 29622, 29957, 30274, 30572, 30853, 31114,
    31357, 31581, 31786, 31972, 32138, 32286, 32413, 32522, 32610, 32679, 32729, 32758, 32768};

static uint32_t magnitude(int value)
{
    return value < 0 ? 0 - (uint32_t)value : (uint32_t)value;
}

static int sine(unsigned angle, int radius)
{
    unsigned step = angle % HALF;
    uint32_t product = magnitude(radius) * sines[step <= QUARTER ? step : HALF - step];
    int length = (int)((product + (1UL << (SINE_BITS - 1))) >> SINE_BITS);

    return (angle % UC_TURN >= HALF) != (radius < 0) ? -length : length;
}

int uc_sin(int angle, int radius)
{
    return sine((unsigned)angle, radius);
}

int uc_cos(int angle, int radius)
{
    return sine((unsigned)angle + QUARTER, radius);
}

/* Bisects for the last angle whose tangent is no more than y / x. */
static int first_quadrant_angle(uint32_t x, uint32_t y)
{
    int angle = 0;

    while ((x | y) > UINT16_MAX) {
        x >>= 1;
        y >>= 1;
    }
    for (int step = QUARTER; step > 0; step /= 2) {
        int next = angle + step;
        if (next <= QUARTER && x * sines[next] <= y * sines[QUARTER - next])
            angle = next;
    }
    return angle;
}

int uc_angle(int x, int y)
{
    int angle = y == 0 ? 0 : first_quadrant_angle(magnitude(x), magnitude(y));

    if (x < 0)
        angle = HALF - angle;
    return y < 0 ? (UC_TURN - angle) % UC_TURN : angle;
}
