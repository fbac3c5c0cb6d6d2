/* The joystick. A write to the port sets a bit for each axis, which falls after a time that grows
 * with the tilt: 24 microseconds at one end, and about twice the centre's time at the other.
 *
 * Time is counted in passes of a loop, since reading the timer would take as long as a step of the
 * stick. Only their ratio to the centre's matters, so the PC's speed drops out. */
#include "pc/dos/machine.h"

enum { PORT = 0x201, AXES = 3 };

/* A port read takes a microsecond on ISA and a third of one at best, and a stick at most 1,400. */
enum { MOST_PASSES = 8000 };

typedef struct reading {
    unsigned x, y;
    uint8_t port;
} reading;

static reading centre;

/* The loop takes the same time whichever bits are set. */
static reading measure(void)
{
    const bool were_on = uc_interrupts_hold();
    reading now = {0};
    unsigned passes = MOST_PASSES;

    uc_port_out(PORT, 0);
    do {
        now.port = uc_port_in(PORT);
        now.x += now.port & 1u;
        now.y += now.port >> 1 & 1u;
    } while (now.port & AXES && --passes);
    uc_interrupts_resume(were_on);
    return now;
}

/* With no stick the bits never fall, and the port is left alone from then on. */
static void calibrate(void)
{
    centre = measure();
}

UC_BEFORE_THE_MACHINE(uc_joystick_calibration, calibrate);

/* The centre takes 684 microseconds, and each end is 660 from it: so a step is a 16.6th of that. */
static int tilt(unsigned passes, unsigned at_centre)
{
    const int32_t tenths = ((int32_t)passes - (int32_t)at_centre) * 166 / (int32_t)at_centre;
    const int32_t steps = (tenths + (tenths < 0 ? -5 : 5)) / 10;

    return steps < -UC_JOYSTICK_MAX  ? -UC_JOYSTICK_MAX
           : steps > UC_JOYSTICK_MAX ? UC_JOYSTICK_MAX
                                     : (int)steps;
}

uc_joystick uc_joystick_read(void)
{
    uc_joystick stick = {0};
    reading now;

    if (centre.port & AXES || !centre.x || !centre.y)
        return stick;
    now = measure();
    if (now.port & AXES) /* it has been unplugged */
        return stick;
    stick.x = tilt(now.x, centre.x);
    stick.y = tilt(now.y, centre.y);
    stick.buttons = (uint8_t)~now.port >> 4;
    return stick;
}
