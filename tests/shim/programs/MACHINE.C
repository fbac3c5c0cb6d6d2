/* Handlers that chain, loops that wait, the BIOS and the mouse. MACHINE.KEY plays the input. */
#include <conio.h>
#include <dos.h>
#include <time.h>
#include "EXPECT.H"

static void interrupt (*old_timer)(), interrupt (*old_keyboard)(...);
static int ticks, scanned; /* not volatile, as was usual */

static void interrupt timer(void)
{
    if (++ticks % 4 == 0)
        _chain_intr(old_timer);
    outportb(0x20, 0x20);
}

static void interrupt keyboard(void)
{
    if (!scanned)
        scanned = inportb(0x60);
    old_keyboard();
}

static void set_divisor(unsigned divisor)
{
    outportb(0x43, 0x36);
    outportb(0x40, divisor & 0xFF);
    outportb(0x40, divisor >> 8);
}

static void waiting(void)
{
    long far *bios_ticks = MK_FP(0x40, 0x6C), start = *bios_ticks;
    clock_t before;

    while (*bios_ticks == start)
        ;
    old_timer = getvect(8);
    setvect(8, timer);
    set_divisor(0x4000);
    while (ticks < 12)
        ;
    set_divisor(0);
    setvect(8, old_timer);
    EXPECT(*bios_ticks - start, 4);

    before = clock();
    delay(550);
    EXPECT((clock() - before) / 2, 5);
}

static void palette_block(void)
{
    static char colors[] = {1, 2, 3, 4, 5, 6};
    union REGS regs;
    struct SREGS segments;

    regs.x.ax = 0x1012;
    regs.x.bx = 16;
    regs.x.cx = 2;
    regs.x.dx = FP_OFF(colors);
    segments.es = FP_SEG(colors);
    int86x(0x10, &regs, &regs, &segments);
    outportb(0x3C7, 17);
    EXPECT(inportb(0x3C9), 4);
}

static void input(void)
{
    old_keyboard = getvect(9);
    setvect(9, keyboard);
    EXPECT(getch(), 'a');
    setvect(9, old_keyboard);
    EXPECT(scanned, 0x1E);
    while (!kbhit())
        ;
    EXPECT(getch(), 0);
    EXPECT(getch(), 0x48);

    _AX = 3;
    geninterrupt(0x33);
    EXPECT(_CX / 2, 319);
    EXPECT(_DX, 199);
}

void main()
{
    _AH = 0;
    _AL = 0x13;
    geninterrupt(0x10);
    _AX = 0;
    geninterrupt(0x33);
    palette_block();
    waiting();
    input();
    _AX = 3;
    geninterrupt(0x10);
    VERDICT();
}
