/* Runs the programs of avr/ on the simulator, and prints the solvers' rows. */
#include "sim/machine.h"
#include "tests/bench/bench.h"
#include "tests/bench/probes.h"
#include "tests/bench/table.h"
#include <err.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { UNWRITTEN = 0xff }; /* What the host leaves in a register, to see the next write. */

struct readings {
    double total[PROBES], worst[PROBES];
};

struct stopwatch {
    struct machine *machine;
    uint8_t *memory;
    uint64_t started;
    struct readings readings;
};

/* What the program has written to a register since the last look, or UNWRITTEN. */
static uint8_t take(struct stopwatch *watch, uint8_t address)
{
    uint8_t probe = watch->memory[address];
    watch->memory[address] = UNWRITTEN;
    return probe;
}

static void read_probes(void *context, uint32_t address, uint16_t stack_pointer)
{
    (void)address, (void)stack_pointer;
    struct stopwatch *watch = context;
    struct readings *readings = &watch->readings;
    uint8_t probe;

    if (take(watch, PROBE_START) != UNWRITTEN)
        watch->started = machine_cycle(watch->machine);
    if ((probe = take(watch, PROBE_STOP)) < PROBES) {
        /* The write that stops the watch is no part of the work. */
        double cycles = machine_cycle(watch->machine) - watch->started - 1;
        readings->total[probe] += cycles;
        readings->worst[probe] = fmax(readings->worst[probe], cycles);
    }
    if ((probe = take(watch, PROBE_COUNT)) < PROBES)
        readings->total[probe]++;
    if (probe == FINISHED)
        machine_stop(watch->machine);
}

static struct readings run(const char *build, const char *program)
{
    char image[PATH_MAX];
    snprintf(image, sizeof image, "%s/bench/%s.elf", build, program);
    struct machine_config config = machine_default_config(board_named("uno"), image);
    struct stopwatch watch = {.machine = machine_new(&config)};
    if (!watch.machine)
        errx(EXIT_FAILURE, "%s", machine_error());

    watch.memory = machine_memory(watch.machine);
    take(&watch, PROBE_START);
    take(&watch, PROBE_STOP);
    take(&watch, PROBE_COUNT);
    machine_set_hooks(watch.machine, &(struct machine_hooks){&watch, .instruction = read_probes});
    machine_run(watch.machine, SECONDS(30));
    machine_free(watch.machine);

    const double *total = watch.readings.total;
    if (!total[FINISHED] || total[WRONG_ANSWERS])
        errx(EXIT_FAILURE, "%s %s", image, total[FINISHED] ? "gave a wrong answer" : "did not end");
    if (total[TEN_CYCLES] != 10)
        errx(EXIT_FAILURE, "%s: the stopwatch made %g cycles of 10", image, total[TEN_CYCLES]);
    return watch.readings;
}

static struct readings run_textbook(const char *build)
{
    struct readings best = run(build, "textbook-Os"), other = run(build, "textbook-O2");
    for (int probe = 0; probe < PROBES; probe++) {
        best.total[probe] = fmin(best.total[probe], other.total[probe]);
        best.worst[probe] = fmin(best.worst[probe], other.worst[probe]);
    }
    return best;
}

/* The limit of a solver: the cycles to call it, return, and store its results, with no thought. */
static double least_cycles(double calls, double bytes_stored)
{
    return 7 * calls + 2 * bytes_stored;
}

static void row(const char *what, double ours, double peer, double target, double limit)
{
    table_row((struct table_row){
        .what = what, .ours = ours, .peer = peer, .target = target, .limit = limit});
}

static void print_hanoi(const struct readings *ours, const struct readings *peer)
{
    const double moves = HANOI_MOVES_TIMED;
    const double mean = ours->total[HANOI_STEP] / moves;
    const double step = least_cycles(1, 1 + 3); /* A peg and a move. */

    table_section("Hanoi, 64 disks (cycles)");
    row("mean of 65,536 moves, beside three arrays", mean, peer->total[HANOI_STEP] / moves, 56,
        step);
    row("  beside recursion, which cannot pause", mean, peer->total[HANOI_RECURSION] / (moves - 1),
        0, 0);
    row("  beside the 64-bit trick", mean, peer->total[HANOI_BIT_TRICK] / moves, 0, 0);
    row("worst of those, beside three arrays", ours->worst[HANOI_STEP], peer->worst[HANOI_STEP],
        180, step);
    row("worst move of any disk", ours->worst[HANOI_STEP_LONGEST], peer->worst[HANOI_STEP], 180,
        step);
    row("position after a given move", ours->worst[HANOI_SEEK], 0, 8000, least_cycles(1, 64));
    row("next move from a given position", ours->worst[HANOI_NEXT], 0, 8000, least_cycles(1, 64));
    row("bytes of state in use", ours->total[HANOI_BYTES], peer->total[HANOI_BYTES], 96,
        ceil(64 * log2(3) / 8));
}

static void print_cindy(const struct readings *ours, const struct readings *peer)
{
    const double tries = ours->total[CINDY_10_TRIES];
    const double step = least_cycles(1, 2 + 3); /* Two cells and a move. */
    if (tries != peer->total[CINDY_10_TRIES])
        errx(EXIT_FAILURE, "the two plain searches of Cindy's puzzle differ");

    table_section("Cindy's puzzle, beside recursion (cycles)");
    row("first solution, 10 a side", ours->total[CINDY_10], peer->total[CINDY_10_PLAIN], 64000,
        120 * step);
    row("first solution, 31 a side (the target is 80 ms)", ours->total[CINDY_31], 0, 80 * 16000,
        1023 * step);
    row("plain search, for each try", ours->total[CINDY_10_PLAIN] / tries,
        peer->total[CINDY_10_PLAIN] / tries, 220, 2 * step);
    row("bytes of state: ours for 31 a side, peer's for 10", ours->total[CINDY_BYTES],
        peer->total[CINDY_BYTES], 210, 0);
}

static void print_queens(const struct readings *ours, const struct readings *peer)
{
    const double cycles = ours->total[QUEENS_MASKS_16];
    const double limit = least_cycles(46, 1028); /* Half the solutions, and half the 2,056 tries. */

    table_section("Eight queens, all 92 (cycles)");
    row("beside 16-bit masks", cycles, peer->total[QUEENS_MASKS_16], 88000, limit);
    row("beside 8-bit masks, which stop at 8 queens", cycles, peer->total[QUEENS_MASKS_8], 0, 0);
    row("beside flag arrays", cycles, peer->total[QUEENS_FLAGS], 0, 0);
}

void bench_solvers(const char *build)
{
    struct readings ours = run(build, "ours"), peer = run_textbook(build);
    print_hanoi(&ours, &peer);
    print_cindy(&ours, &peer);
    print_queens(&ours, &peer);
}
