#include "inspect/meter.h"
#include "inspect/raster.h"
#include "pc/host/host.h"

#include <inttypes.h>
#include <stdio.h>

/* Nanoseconds, from Michael Abrash's measurements of 486/33s with 16-bit ISA cards (Graphics
 * Programming Black Book, chapter 45). An OUT is the mean of his two machines. A write is the
 * middle of his usual 15 to 20 cycles, and a read is his rule of thumb. A byte takes a bus cycle as
 * a word does, and a dword takes two. */
static const int prices[UC_METER_KINDS][UC_METER_WIDTHS] = {
    [UC_METER_OUTS] = {1680, 2445},
    [UC_METER_READS] = {1000, 1000, 2000},
    [UC_METER_WRITES] = {530, 530, 1060},
};

static uc_traffic current, history[UC_METER_HISTORY], total, worst;
static uint32_t frames, late_frames, worst_frame;

double uc_traffic_kind_ms(const uc_traffic *traffic, int kind)
{
    double ns = 0;

    for (int width = 0; width < UC_METER_WIDTHS; width++)
        ns += (double)traffic->counts[kind][width] * prices[kind][width];
    return ns / 1e6;
}

double uc_traffic_ms(const uc_traffic *traffic)
{
    double ms = 0;

    for (int kind = 0; kind < UC_METER_KINDS; kind++)
        ms += uc_traffic_kind_ms(traffic, kind);
    return ms;
}

/* ---- Counting ---- */

static void on_out(uint16_t port, uint16_t value, int width)
{
    (void)port, (void)value;
    current.counts[UC_METER_OUTS][width / 2]++;
}

/* Spans count as the DOS build moves them. */
static void on_access(const uc_access *access)
{
    uint64_t *reads = current.counts[UC_METER_READS], *writes = current.counts[UC_METER_WRITES];

    switch (access->kind) {
    case UC_READ: reads[access->bytes / 2]++; break;
    case UC_WRITE: writes[access->bytes / 2]++; break;
    case UC_FILL:
    case UC_PUT:
        writes[UC_METER_DWORD] += access->bytes / 4;
        writes[UC_METER_BYTE] += access->bytes % 4;
        break;
    case UC_COPY:
        reads[UC_METER_BYTE] += access->bytes;
        writes[UC_METER_BYTE] += access->bytes;
        break;
    case UC_STRIPE:
        writes[UC_METER_DWORD] += access->bytes / 4;
        writes[UC_METER_WORD] += access->bytes / 2 % 2;
        writes[UC_METER_BYTE] += access->bytes % 2;
        break;
    case UC_DIRECT:
        writes[UC_METER_WORD] += access->words;
        writes[UC_METER_DWORD] += access->dwords;
        writes[UC_METER_BYTE] += access->bytes;
        break;
    }
}

static void keep(const uc_traffic *traffic)
{
    for (int kind = 0; kind < UC_METER_KINDS; kind++)
        for (int width = 0; width < UC_METER_WIDTHS; width++)
            total.counts[kind][width] += traffic->counts[kind][width];
    total.frame_ms += traffic->frame_ms;
    late_frames += uc_traffic_ms(traffic) > traffic->frame_ms;
    if (frames == 0 || uc_traffic_ms(traffic) > uc_traffic_ms(&worst)) {
        worst = *traffic;
        worst_frame = uc_host.frame;
    }
    history[frames++ % UC_METER_HISTORY] = *traffic;
}

static void on_frame(const uc_picture *picture)
{
    current.frame_ms = 1000 * uc_frame_seconds(&uc_host.card);
    if (picture->graphics)
        keep(&current);
    current = (uc_traffic){0};
}

void uc_meter_start(void)
{
    static uc_observer observer = {.out = on_out, .access = on_access, .frame = on_frame};

    uc_host_observe(&observer);
}

const uc_traffic *uc_meter_frame(int age)
{
    return &history[(frames + UC_METER_HISTORY - 1 - (uint32_t)age) % UC_METER_HISTORY];
}

/* ---- The report ---- */

static void print_row(const char *label, const uc_traffic *traffic, uint32_t frame_count)
{
    double ms = uc_traffic_ms(traffic);

    fprintf(stderr, "  %-19s %7.2f %7.0f%%", label, ms / frame_count, 100 * ms / traffic->frame_ms);
    for (int kind = 0; kind < UC_METER_KINDS; kind++)
        for (int width = 0; width < UC_METER_WIDTHS && prices[kind][width]; width++)
            fprintf(stderr, " %6.0f", (double)traffic->counts[kind][width] / frame_count);
    fputc('\n', stderr);
}

void uc_meter_report(void)
{
    char label[32];

    fflush(stdout);
    if (frames == 0) {
        fputs("unchain: the bus meter saw no graphics frame\n", stderr);
        return;
    }
    fputs("unchain: an estimate of ISA bus time, without the processor's\n"
          "                                         ----OUTs----- -------reads--------"
          " -------writes-------\n"
          "                           ms of frame   byte   word   byte   word  dword"
          "   byte   word  dword\n",
          stderr);
    print_row("mean", &total, frames);
    snprintf(label, sizeof label, "worst (frame %" PRIu32 ")", worst_frame);
    print_row(label, &worst, 1);
    fprintf(stderr, "  %" PRIu32 " of %" PRIu32 " frames need more time than a frame has\n",
            late_frames, frames);
}
