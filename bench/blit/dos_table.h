/* What the DOS benchmarks print, for in_dosbox.c. Everything is for one sprite, on average. */
#ifndef BENCH_BLIT_DOS_TABLE_H
#define BENCH_BLIT_DOS_TABLE_H

#include <stdio.h>

#include "bench/blit/workload.h"

static inline double microseconds_since(uint32_t start, const workload *work)
{
    return (uc_clock() - start) * 1e6 / UC_CLOCK_HZ / work->draw_count;
}

static inline void print_heading(void)
{
    printf("  %-20s %8s %8s %8s %8s %12s\n", "", "us", "OUTs", "writes", "reads", "video memory");
}

/* Writes and reads are of video memory, and so is `kept`: its bytes that hold art. */
static inline void print_figures(const char *name, double time, double outs, double writes,
                                 double reads, long kept)
{
    printf("  %-20s %8.1f %8.1f %8.1f %8.1f %12ld\n", name, time, outs, writes, reads, kept);
}

static inline void print_row(double ours, double peer, const char *peer_name)
{
    printf("row %f %f %s\n", ours, peer, peer_name);
}

#endif
