/* The OLED rows. */
#include "tests/bench/bench.h"
#include "tests/bench/exhibit.h"
#include "tests/bench/table.h"
#include <err.h>
#include <math.h>
#include <stdlib.h>

enum { SCENE_FRAMES = 89 };

struct span {
    struct machine *machine;
    uint64_t began, ended, bus_bytes;
    unsigned pages;
};

static void note_marker(void *context, uint32_t hz)
{
    struct span *span = context;
    uint64_t cycle = machine_cycle(span->machine);
    if (hz != 0 && span->began == 0) {
        span->began = cycle;
        machine_stats(span->machine)->i2c_bytes = 0;
    } else if (hz == 0 && span->began != 0) {
        span->ended = cycle;
        span->bus_bytes = machine_stats(span->machine)->i2c_bytes;
    }
}

static void peers_scene(const char *build)
{
    struct span span = {.machine = exhibit_power_on(build, "bench/oled_scene.elf",
                                                    (struct exhibit){.leds = "off"})};
    machine_set_hooks(span.machine, &(struct machine_hooks){&span, .tone = note_marker});
    machine_run(span.machine, SECONDS(1));
    if (span.ended == 0)
        errx(EXIT_FAILURE, "the OLED scene did not finish");
    table_row((struct table_row){"A moving disk: bus bytes a frame",
                                 (double)span.bus_bytes / SCENE_FRAMES, .peer = 59, .target = 50,
                                 .limit = 29, .decimals = 1});
    table_row((struct table_row){"  ms a frame",
                                 cycles_to_ms(span.machine, span.ended - span.began) / SCENE_FRAMES,
                                 .peer = 1.84, .target = 1.5, .limit = 0.65, .decimals = 2});
    exhibit_end(span.machine);
}

/* A repaint runs from the end of the transfer before it to the end of its eighth page. */
static void note_page(void *context, const struct i2c_transfer *transfer)
{
    struct span *span = context;
    if (span->pages == OLED_PAGES)
        return;
    if (transfer->pixel_bytes != OLED_WIDTH) {
        span->pages = 0;
        span->began = transfer->end;
    } else if (++span->pages == OLED_PAGES) {
        span->ended = transfer->end;
    }
}

static double repaint_ms(const char *build, const char *scene)
{
    struct span span = {.machine = exhibit_start(build, (struct exhibit){.leds = "off"})};
    command(span.machine, "play %s", scene);
    machine_run(span.machine, MS(500));
    machine_set_hooks(span.machine, &(struct machine_hooks){&span, .transfer = note_page});
    command(span.machine, "set flip on");
    machine_run(span.machine, MS(200));
    if (span.ended == 0)
        errx(EXIT_FAILURE, "no full repaint was seen");
    double ms = cycles_to_ms(span.machine, span.ended - span.began);
    exhibit_end(span.machine);
    return ms;
}

void bench_oled(const char *build)
{
    static const char *const scenes[][2] = {{"A full repaint, ms: Hanoi", "hanoi 8"},
                                            {"  Cindy's puzzle", "cindy 3"},
                                            {"  queens", "queens 8"}};
    table_section("OLED");
    peers_scene(build);
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++)
        table_row((struct table_row){scenes[i][0], repaint_ms(build, scenes[i][1]), .peer = 32,
                                     .target = 28, .limit = 23, .decimals = 1});
}
