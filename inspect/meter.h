/* The bus meter: an estimate of the time that each frame's traffic takes on an ISA bus. It leaves
 * out the processor's own time. */
#ifndef UNCHAIN_INSPECT_METER_H
#define UNCHAIN_INSPECT_METER_H

#include <stdint.h>

enum { UC_METER_OUTS, UC_METER_READS, UC_METER_WRITES, UC_METER_KINDS };
enum { UC_METER_BYTE, UC_METER_WORD, UC_METER_DWORD, UC_METER_WIDTHS };
enum { UC_METER_HISTORY = 160 };

typedef struct uc_traffic {
    uint64_t counts[UC_METER_KINDS][UC_METER_WIDTHS];
    double frame_ms; /* the time that it had */
} uc_traffic;

/* Starts counting, unless it has already. Only graphics frames count. */
void uc_meter_start(void);

/* The frame `age` before the last, up to UC_METER_HISTORY. One from before the start is empty. */
const uc_traffic *uc_meter_frame(int age);

double uc_traffic_kind_ms(const uc_traffic *traffic, int kind);
double uc_traffic_ms(const uc_traffic *traffic);

/* The mean and the worst frame, on stderr. */
void uc_meter_report(void);

#endif
