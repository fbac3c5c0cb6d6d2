/* Three skies, a key apart, in the manner of 1993: it never waits for retrace. */
#include <conio.h>
#include <dos.h>
#include <stdlib.h>
#include <time.h>

void mode(int number)
{
    union REGS regs;

    regs.x.ax = number;
    int86(0x10, &regs, &regs);
}

void main()
{
    unsigned char far *screen = MK_FP(0xA000, 0);
    long far *ticks = MK_FP(0x40, 0x6C);
    int sky, star, x, y;

    srand((unsigned)(time(NULL) + *ticks));
    mode(0x13);
    for (sky = 0; sky < 3; sky++) {
        for (star = 0; star < 2000; star++) {
            x = rand() % 320;
            y = rand() % 200;
            screen[y * 320u + x] = 32 + star % 200;
        }
        getch();
    }
    mode(3);
}
