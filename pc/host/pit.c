/* The 8254 timer. Nothing counts down: a channel's value is worked out from the clock. */
#include "pc/host/parts.h"

enum { LATCH, LOW_BYTE, HIGH_BYTE, BOTH_BYTES };
enum { ONE_SHOT = 0, RATE = 2, SQUARE_WAVE = 3 };

#define NEVER        UINT64_MAX
#define REFRESH_TIME (18 * UC_TIMER_COUNT) /* channel 1's period, which shows at port 61h */

typedef struct channel {
    uint64_t start;   /* of this period */
    uint32_t divisor; /* 1 to 65536 */
    uint32_t next_divisor;
    uint16_t latch;
    uint8_t mode, access, low_byte;
    bool stopped, latched, write_high, read_high;
} channel;

static struct pit {
    channel channels[3];
    uint64_t due;
    uint8_t speaker;
} pit;

static bool periodic(const channel *c)
{
    return c->mode == RATE || c->mode == SQUARE_WAVE;
}

void uc_pit_reset(void)
{
    channel bios = {
        .divisor = 0x10000, .next_divisor = 0x10000, .mode = SQUARE_WAVE, .access = BOTH_BYTES};

    pit = (struct pit){{bios, bios, bios}, bios.divisor * UC_TIMER_COUNT, 0};
}

uint64_t uc_pit_due(void)
{
    return pit.due;
}

bool uc_pit_as_booted(void)
{
    const channel *c = pit.channels;

    return periodic(c) && !c->stopped && c->next_divisor == 0x10000;
}

static void begin_period(channel *c)
{
    c->start = uc_host.now;
    c->divisor = c->next_divisor;
    c->stopped = false;
    if (c == pit.channels)
        pit.due = c->start + c->divisor * UC_TIMER_COUNT;
}

void uc_pit_fire(void)
{
    uc_pic_raise(UC_IRQ_TIMER);
    if (periodic(pit.channels))
        begin_period(pit.channels);
    else
        pit.due = NEVER;
}

static uint64_t elapsed(const channel *c)
{
    return c->stopped ? 0 : (uc_host.now - c->start) / UC_TIMER_COUNT;
}

/* A square wave counts down by twos, twice a period. */
static uint16_t count(const channel *c)
{
    uint64_t counted = elapsed(c) * (c->mode == SQUARE_WAVE ? 2 : 1);

    return (uint16_t)(c->divisor - (periodic(c) ? counted % c->divisor : counted));
}

static bool output(const channel *c)
{
    if (c->mode == SQUARE_WAVE)
        return elapsed(c) % c->divisor < (c->divisor + 1) / 2;
    return c->mode == RATE || elapsed(c) >= c->divisor;
}

static uint8_t read_count(channel *c)
{
    uint16_t value = c->latched ? c->latch : count(c);
    bool high = c->access == HIGH_BYTE || c->read_high;

    c->read_high = c->access == BOTH_BYTES && !high;
    c->latched = c->latched && c->read_high;
    return (uint8_t)(high ? value >> 8 : value);
}

uint8_t uc_pit_in(uint16_t port)
{
    if (port == UC_SPEAKER)
        return (uint8_t)(pit.speaker | (uc_host.now / REFRESH_TIME & 1) << 4 |
                         (unsigned)output(&pit.channels[2]) << 5);
    return port == UC_PIT_CONTROL ? 0xFF : read_count(&pit.channels[port - UC_PIT_CHANNEL_0]);
}

static void write_count(channel *c, uint8_t value)
{
    uint32_t divisor = c->access == LOW_BYTE ? value : (uint32_t)value << 8;

    if (c->access == BOTH_BYTES) {
        c->write_high = !c->write_high;
        if (c->write_high) {
            c->low_byte = value;
            return;
        }
        divisor |= c->low_byte;
    }
    c->next_divisor = divisor ? divisor : 0x10000;
    if (c->stopped || !periodic(c) || c != pit.channels) /* else it waits for the period's end */
        begin_period(c);
}

static void write_control(uint8_t value)
{
    uint8_t access = value >> 4 & 3, mode = value >> 1 & (value & 4 ? 3 : 7); /* 6 is 2; 7 is 3 */

    if (value >> 6 == 3) {
        uc_host_notice("the timer's read-back command is not modelled; latch the count instead");
        return;
    }
    channel *c = &pit.channels[value >> 6];
    if (access == LATCH) {
        c->latch = c->latched ? c->latch : count(c);
        c->latched = true;
        return;
    }
    *c = (channel){.divisor = c->divisor, .mode = mode, .access = access, .stopped = true};
    if (value & 1 || (mode != ONE_SHOT && !periodic(c)))
        uc_host_notice(
            "timer modes 1, 4 and 5 and BCD are not modelled, and act as mode 0, binary");
    if (c == pit.channels)
        pit.due = NEVER;
}

void uc_pit_out(uint16_t port, uint8_t value)
{
    if (port == UC_SPEAKER) {
        pit.speaker = value & 0x0F;
        if (value & 0x02)
            uc_host_notice(UC_NO_SOUND);
    } else if (port == UC_PIT_CONTROL) {
        write_control(value);
    } else {
        write_count(&pit.channels[port - UC_PIT_CHANNEL_0], value);
    }
    uc_host_reschedule();
}
