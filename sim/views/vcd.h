/* The pins' waveforms as a Value Change Dump, for PulseView or GTKWave. Any failure is fatal. */
#pragma once
#include "sim/machine.h"

struct vcd *vcd_open(const char *path, uint32_t cpu_hz);

/* Takes what the machine's `edge` hook gives. */
void vcd_add(struct vcd *vcd, unsigned wire, uint64_t cycle, bool level);

void vcd_close(struct vcd *vcd, uint64_t cycle);
