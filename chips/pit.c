#include "chips/pit.h"

enum { CONTROL = 3, READ_BACK = 3, BCD = 0x01, LONGEST = 0x10000 };
enum { LATCH, LOW_BYTE, HIGH_BYTE, BOTH_BYTES };

static bool periodic(const uc_pit_channel *c)
{
    return c->mode == UC_PIT_RATE || c->mode == UC_PIT_SQUARE_WAVE;
}

void uc_pit_reset(uc_pit *pit)
{
    const uc_pit_channel bios = {.divisor = LONGEST,
                                 .next_divisor = LONGEST,
                                 .mode = UC_PIT_SQUARE_WAVE,
                                 .access = BOTH_BYTES};

    *pit = (uc_pit){{bios, bios, bios}, LONGEST * UC_TIMER_COUNT};
}

bool uc_pit_as_booted(const uc_pit *pit)
{
    const uc_pit_channel *c = pit->channels;

    return periodic(c) && !c->stopped && c->next_divisor == LONGEST;
}

static void begin_period(uc_pit *pit, uc_pit_channel *c, uint64_t now)
{
    c->start = now;
    c->divisor = c->next_divisor;
    c->stopped = false;
    if (c == pit->channels)
        pit->due = now + c->divisor * UC_TIMER_COUNT;
}

void uc_pit_fire(uc_pit *pit)
{
    if (periodic(pit->channels))
        begin_period(pit, pit->channels, pit->due);
    else
        pit->due = UC_NEVER;
}

/* ---- Reading ---- */

static uint64_t elapsed(const uc_pit_channel *c, uint64_t now)
{
    return c->stopped ? 0 : (now - c->start) / UC_TIMER_COUNT;
}

/* A square wave counts down by twos, twice a period. */
static uint16_t count(const uc_pit_channel *c, uint64_t now)
{
    const uint64_t counted = elapsed(c, now) * (c->mode == UC_PIT_SQUARE_WAVE ? 2 : 1);

    return (uint16_t)(c->divisor - (periodic(c) ? counted % c->divisor : counted));
}

bool uc_pit_output(const uc_pit_channel *channel, uint64_t now)
{
    if (channel->mode == UC_PIT_SQUARE_WAVE)
        return elapsed(channel, now) % channel->divisor < (channel->divisor + 1) / 2;
    return channel->mode == UC_PIT_RATE || elapsed(channel, now) >= channel->divisor;
}

static uint64_t high_since_start(const uc_pit_channel *c, uint64_t now)
{
    const uint64_t time = now - c->start, period = c->divisor * UC_TIMER_COUNT;
    const uint64_t high =
        (c->mode == UC_PIT_RATE ? c->divisor - 1 : (c->divisor + 1) / 2) * UC_TIMER_COUNT;

    if (!periodic(c))
        return time > period ? time - period : 0;
    return time / period * high + (time % period < high ? time % period : high);
}

uint64_t uc_pit_high_time(const uc_pit_channel *channel, uint64_t from, uint64_t to)
{
    if (channel->stopped)
        return periodic(channel) ? to - from : 0;
    return high_since_start(channel, to) - high_since_start(channel, from);
}

/* A second latch, before the first has been read, changes nothing. */
static void latch_count(uc_pit_channel *c, uint64_t now)
{
    if (!c->latched)
        c->latch = count(c, now);
    c->latched = true;
}

static void latch_status(uc_pit_channel *c, uint64_t now)
{
    const bool unloaded = c->stopped || c->divisor != c->next_divisor;

    if (!c->status_latched)
        c->status =
            (uint8_t)(uc_pit_output(c, now) << 7 | unloaded << 6 | c->access << 4 | c->mode << 1);
    c->status_latched = true;
}

uint8_t uc_pit_in(uc_pit *pit, uint16_t port, uint64_t now)
{
    if ((port & 3) == CONTROL)
        return 0xFF;

    uc_pit_channel *c = &pit->channels[port & 3];
    if (c->status_latched) {
        c->status_latched = false;
        return c->status;
    }

    const uint16_t value = c->latched ? c->latch : count(c, now);
    const bool high = c->access == HIGH_BYTE || c->read_high;
    c->read_high = c->access == BOTH_BYTES && !high;
    c->latched = c->latched && c->read_high;
    return (uint8_t)(high ? value >> 8 : value);
}

/* ---- Writing ---- */

/* A running wave goes on from the same phase, so a tone that glides does not click. */
static void change_pitch(uc_pit_channel *c, uint64_t now)
{
    const uint64_t into_period = (now - c->start) % (c->divisor * UC_TIMER_COUNT);
    const uint64_t scaled = into_period * c->next_divisor / c->divisor;

    c->start = scaled < now ? now - scaled : 0;
    c->divisor = c->next_divisor;
}

static void write_count(uc_pit *pit, uc_pit_channel *c, uint8_t value, uint64_t now)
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
    c->next_divisor = divisor ? divisor : LONGEST;
    if (c->stopped || !periodic(c))
        begin_period(pit, c, now);
    else if (c != pit->channels) /* which takes it as its period ends */
        change_pitch(c, now);
}

/* Bits 1 to 3 choose channels. Bit 5 clear asks for their counts, and bit 4 clear their status. */
static void read_back(uc_pit *pit, uint8_t value, uint64_t now)
{
    for (int i = 0; i < 3; i++) {
        if (value & 2 << i && !(value & 0x20))
            latch_count(&pit->channels[i], now);
        if (value & 2 << i && !(value & 0x10))
            latch_status(&pit->channels[i], now);
    }
}

static bool write_control(uc_pit *pit, uc_pit_channel *c, uint8_t value, uint64_t now)
{
    const uint8_t access = value >> 4 & 3;
    const uint8_t mode = value >> 1 & (value & 4 ? 3 : 7); /* 6 is 2, and 7 is 3 */

    if (access == LATCH) {
        latch_count(c, now);
        return true;
    }
    *c = (uc_pit_channel){.divisor = c->divisor, .mode = mode, .access = access, .stopped = true};
    if (c == pit->channels)
        pit->due = UC_NEVER;
    return !(value & BCD) && (mode == UC_PIT_ONE_SHOT || periodic(c));
}

bool uc_pit_out(uc_pit *pit, uint16_t port, uint8_t value, uint64_t now)
{
    if ((port & 3) != CONTROL)
        write_count(pit, &pit->channels[port & 3], value, now);
    else if (value >> 6 == READ_BACK)
        read_back(pit, value, now);
    else
        return write_control(pit, &pit->channels[value >> 6], value, now);
    return true;
}
