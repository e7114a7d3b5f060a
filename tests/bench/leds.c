/* The LED rows: the wire, drawing, the frame rate, and what a frame costs the rest. */
#include "tests/bench/bench.h"
#include "tests/bench/exhibit.h"
#include "tests/bench/table.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct meter {
    struct machine *machine;
    uint64_t asleep, woke_at; /* The CPU's total of sleep, and when that last grew. */
    uint64_t drawing;         /* From waking to the first edge, for the frame on the wire. */
    bool sending;
    double frames, drawing_total, sending_total, slowest_led;
};

static void note_waking(void *context, uint32_t address, uint16_t stack_pointer)
{
    (void)address, (void)stack_pointer;
    struct meter *meter = context;
    uint64_t asleep = machine_stats(meter->machine)->cycles_asleep;
    if (asleep != meter->asleep) {
        meter->asleep = asleep;
        meter->woke_at = machine_cycle(meter->machine);
    }
}

static void note_edge(void *context, unsigned wire, uint64_t cycle, bool level)
{
    struct meter *meter = context;
    if (wire == WIRE_LEDS && level && !meter->sending) {
        meter->sending = true;
        meter->drawing = cycle - meter->woke_at;
    }
}

static void note_frame(void *context, const struct leds *leds)
{
    struct meter *meter = context;
    double cycles = leds->frame.end - leds->frame.start;
    meter->frames++;
    meter->sending = false;
    meter->drawing_total += meter->drawing;
    meter->sending_total += cycles;
    meter->slowest_led = fmax(meter->slowest_led, cycles * 24 / leds->frame.bits);
}

static struct meter watch(struct machine *machine, uint64_t us)
{
    machine_next_frame(machine, SECONDS(1));
    struct meter meter = {.machine = machine, .woke_at = machine_cycle(machine)};
    machine_set_hooks(machine,
                      &(struct machine_hooks){&meter, .frame = note_frame, .edge = note_edge,
                                              .instruction = note_waking});
    machine_run(machine, us);
    machine_set_hooks(machine, NULL);
    return meter;
}

/* The slowest of the scenes that fit, each taken as its mean over five seconds of its demo. */
static double drawing_ms(const char *build, const char *leds, const char *const *scenes)
{
    struct machine *machine = exhibit_start(build, (struct exhibit){.leds = leds, .no_oled = true});
    command(machine, "set speed 10");
    double worst = 0;
    for (; *scenes; scenes++) {
        char line[40];
        snprintf(line, sizeof line, "show %s", *scenes);
        if (strcmp(machine_ask(machine, line, SECONDS(1)), "ok\n") == 0) {
            machine_run(machine, MS(1500));
            struct meter meter = watch(machine, SECONDS(5));
            worst = fmax(worst, cycles_to_ms(machine, meter.drawing_total / meter.frames));
        }
    }
    exhibit_end(machine);
    return worst;
}

/* The lowest rate during a move of each demo, from either end of the chain. */
static double frames_a_second(const char *build, struct exhibit exhibit)
{
    static const char *const scenes[] = {"hanoi 5", "cindy 3", "queens 6"};
    static const char *const corners[] = {"top-left", "bottom-right"};
    struct machine *machine = exhibit_start(build, exhibit);
    command(machine, "set speed 1");
    double lowest = INFINITY;
    for (size_t i = 0; i < 6; i++) {
        command(machine, "set corner %s", corners[i % 2]);
        command(machine, "show %s", scenes[i / 2]);
        /* The second move: the first queen is half off the board for much of hers. */
        machine_run(machine, MS(1500 + 1800 + 450));
        machine_next_frame(machine, SECONDS(1));
        uint64_t began = machine_us(machine);
        int frames = 0;
        while (machine_us(machine) - began < MS(750) && machine_next_frame(machine, SECONDS(1)))
            frames++;
        lowest = fmin(lowest, frames * 1e6 / (machine_us(machine) - began));
    }
    exhibit_end(machine);
    return lowest;
}

static long status_value(struct machine *machine, const char *name)
{
    char line_start[32];
    snprintf(line_start, sizeof line_start, "\n%s ", name);
    return atol(strstr(command(machine, "status"), line_start) + strlen(line_start));
}

/* The libraries' scene: a bar moving along 256 LEDs while input streams in at the full rate. */
static void peers_scene(const char *build)
{
    enum { LINES = 2000, LINE_BYTES = 29 };
    struct machine *machine =
        exhibit_start(build, (struct exhibit){.leds = "256", .no_oled = true});
    command(machine, "show hanoi 8");
    machine_run(machine, MS(1500));
    for (int line = 0; line < LINES; line++)
        machine_type(machine, "# a remark, read and dropped");
    struct meter streaming = watch(machine, SECONDS(5));
    machine_run(machine, SECONDS(1));
    double lost = status_value(machine, "lost-bytes") + machine_stats(machine)->serial_bytes_lost;
    struct meter quiet = watch(machine, SECONDS(10));

    command(machine, "set brightness 100");
    command(machine, "set power 60000");
    command(machine, "show temple");
    struct meter bright = watch(machine, SECONDS(2));
    double slowest = fmax(streaming.slowest_led, fmax(quiet.slowest_led, bright.slowest_led));

    table_row((struct table_row){"Cycles a frame, a bar moving on 256 LEDs",
                                 (quiet.drawing_total + quiet.sending_total) / quiet.frames,
                                 .peer = 127602});
    table_row((struct table_row){"On the wire, us an LED, slowest frame",
                                 cycles_to_ms(machine, slowest) * 1000, .peer = 31.2, .target = 34,
                                 .limit = 30, .decimals = 1});
    table_row((struct table_row){"Streaming input lost, %", 100 * lost / (LINES * LINE_BYTES),
                                 .peer = 22.6, .decimals = 1});
    exhibit_end(machine);
}

static double clock_ms_a_second(const char *build)
{
    enum { SPAN_SECONDS = 60 };
    struct machine *machine = exhibit_start(build, (struct exhibit){.leds = "1024"});
    /* Each end is the moment at which `status` shows the temple tick, so good to about 30 ms. */
    uint64_t tick_us[2];
    long count[2];
    for (int end = 0; end < 2; end++) {
        command(machine, "show hanoi 20");
        machine_run(machine, SECONDS(end * SPAN_SECONDS));
        command(machine, "play hanoi 3");
        long before = status_value(machine, "temple");
        while ((count[end] = status_value(machine, "temple")) == before) {
        }
        tick_us[end] = machine_us(machine);
    }
    exhibit_end(machine);
    return (count[1] - count[0]) * 1e9 / (tick_us[1] - tick_us[0]);
}

static void rate_row(const char *what, const char *build, struct exhibit exhibit, double target)
{
    table_row((struct table_row){what, frames_a_second(build, exhibit), .target = target,
                                 .decimals = 1, .more_is_better = true});
}

void bench_leds(const char *build)
{
    static const char *const demos[] = {"hanoi 3",  "hanoi 5",  "cindy 2",  "cindy 3",
                                        "queens 4", "queens 6", "queens 8", NULL};
    static const char *const temple[] = {"temple", NULL};
    static const char *const largest[] = {"hanoi 14",  "hanoi 64",  "cindy 7", "cindy 31",
                                          "queens 15", "queens 16", NULL};
    table_section("LEDs");
    peers_scene(build);
    table_row((struct table_row){"Clock with 1,024 LEDs, ms a second", clock_ms_a_second(build),
                                 .limit = 1000});

    const struct {
        const char *what, *leds, *const *scenes;
        double target;
    } drawings[] = {
        {"Drawing a demo, ms: 16x16", "16x16", demos, 2},
        {"  32x8", "32x8", demos, 2},
        {"  a strip of 256", "256", demos, 2},
        {"  the temple on 16x16", "16x16", temple, 2},
        {"  the largest sizes on 16x16", "16x16", largest, 2},
        {"  the largest sizes on a strip of 256", "256", largest, 2},
        {"  a strip of 60", "60", demos, 0},
        {"  23x19", "23x19", demos, 0},
        {"  32x32", "32x32", demos, 0},
        {"  a strip of 1,024", "1024", demos, 0},
    };
    for (size_t i = 0; i < sizeof drawings / sizeof *drawings; i++)
        table_row((struct table_row){drawings[i].what,
                                     drawing_ms(build, drawings[i].leds, drawings[i].scenes),
                                     .target = drawings[i].target, .decimals = 2});

    rate_row("Frames a second, with the OLED: 16x16", build, (struct exhibit){.leds = "16x16"}, 60);
    rate_row("  a strip of 256", build, (struct exhibit){.leds = "256"}, 60);
    rate_row("  32x32", build, (struct exhibit){.leds = "32x32"}, 22);
    rate_row("  a strip of 1,024", build, (struct exhibit){.leds = "1024"}, 22);
    rate_row("  23x19", build, (struct exhibit){.leds = "23x19"}, 0);
    rate_row("  16x16 RGBW", build, (struct exhibit){.leds = "16x16", .rgbw = true}, 0);
    rate_row("  16x16 at 8 MHz", build, (struct exhibit){"pro-mini", .leds = "16x16"}, 0);
}
