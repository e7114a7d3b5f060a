#include "sim/views/vcd.h"

#include "sim/cli/die.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A bus reports its edges a byte late, so the latest ones wait here, sorted. Half of this is more
 * than an LED frame makes while the slowest console sends a byte. */
enum { WINDOW = 8192 };

#define UNITS_PER_SECOND UINT64_C(10000000000)

struct change {
    uint64_t cycle;
    uint8_t wire;
    bool level;
};

struct vcd {
    const char *path;
    FILE *file;
    uint32_t cpu_hz;
    uint64_t written_cycle;
    bool levels[WIRES];
    struct change waiting[WINDOW];
    size_t count;
};

static void write_level(struct vcd *vcd, unsigned wire, bool level)
{
    vcd->levels[wire] = level;
    fprintf(vcd->file, "%d%c\n", level, 'a' + wire);
}

struct vcd *vcd_open(const char *path, uint32_t cpu_hz)
{
    static const char *const names[WIRES] = {"a",   "b",     "c",   "hint", "next", "key",
                                             "din", "piezo", "sda", "scl",  "rx",   "tx"};
    struct vcd *vcd = calloc(1, sizeof *vcd);
    if (!vcd || !(vcd->file = fopen(path, "w")))
        die_of_errno(path);
    vcd->path = path;
    vcd->cpu_hz = cpu_hz;
    fputs("$timescale 100 ps $end\n$scope module benares $end\n", vcd->file);
    for (unsigned wire = 0; wire < WIRES; wire++)
        fprintf(vcd->file, "$var wire 1 %c %s $end\n", 'a' + wire, names[wire]);
    fputs("$upscope $end\n$enddefinitions $end\n#0\n", vcd->file);
    for (unsigned wire = 0; wire < WIRES; wire++)
        write_level(vcd, wire, wire != WIRE_LEDS && wire != WIRE_PIEZO);
    return vcd;
}

static void write_time(struct vcd *vcd, uint64_t cycle)
{
    if (cycle <= vcd->written_cycle)
        return;
    vcd->written_cycle = cycle;
    fprintf(vcd->file, "#%" PRIu64 "\n",
            (uint64_t)((unsigned __int128)cycle * UNITS_PER_SECOND / vcd->cpu_hz));
}

static void write_oldest(struct vcd *vcd, size_t count)
{
    for (const struct change *change = vcd->waiting; change < vcd->waiting + count; change++) {
        if (change->level != vcd->levels[change->wire]) {
            write_time(vcd, change->cycle);
            write_level(vcd, change->wire, change->level);
        }
    }
    vcd->count -= count;
    memmove(vcd->waiting, vcd->waiting + count, vcd->count * sizeof vcd->waiting[0]);
}

void vcd_add(struct vcd *vcd, unsigned wire, uint64_t cycle, bool level)
{
    if (vcd->count == WINDOW)
        write_oldest(vcd, WINDOW / 2);
    size_t place = vcd->count++;
    for (; place > 0 && vcd->waiting[place - 1].cycle > cycle; place--)
        vcd->waiting[place] = vcd->waiting[place - 1];
    vcd->waiting[place] = (struct change){cycle, (uint8_t)wire, level};
}

void vcd_close(struct vcd *vcd, uint64_t cycle)
{
    write_oldest(vcd, vcd->count);
    write_time(vcd, cycle);
    if (ferror(vcd->file) | fclose(vcd->file))
        die_of_errno(vcd->path);
    free(vcd);
}
