/* Turbo C, with a mistake on each marked line. */
#include <dos.h>
#include <mem.h>

unsigned char far *vga = (unsigned char far *)0xA0000000L;

void interrupt tick(void)
{
}

int main(void)
{
    union REGS regs;

    regs.x.ax = 0x13;
    int86(0x10, &regs, &regs);
    regs.x.ax = 0x1010;
    regs.x.bx = 1;
    regs.h.dh = regs.h.ch = regs.h.cl = 255;
    int86(0x10, &regs, &regs); /* [dac-range] */
    memset(vga + 60000u, 0, 16000); /* [past-window] */

    outport(0x3C4, 0x0604);
    outport(0x3CE, 0x4105);
    memcpy(vga + 16000, vga, 80); /* [wide-latch-copy] */
    setvect(0x1C, tick); /* [vector-hooked] */
    return 0;
}
