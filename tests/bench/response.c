/* How soon the exhibit answers power, a button and a command, and how much it sleeps. */
#include "tests/bench/bench.h"
#include "tests/bench/exhibit.h"
#include "tests/bench/table.h"
#include <err.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static double ms_until(struct machine *machine, bool (*done)(struct machine *, void *))
{
    uint64_t began = machine_us(machine);
    if (!machine_run_until(machine, done, NULL, SECONDS(2)))
        errx(EXIT_FAILURE, "the picture that the benchmark waits for did not come");
    return (machine_us(machine) - began) / 1000.0;
}

static bool leds_are_lit(struct machine *machine, void *context)
{
    (void)context;
    return leds_milliamps(machine_leds(machine)) != 0;
}

static bool oled_is_on(struct machine *machine, void *context)
{
    (void)context;
    return oled_is_lit(machine_oled(machine), machine_cycle(machine));
}

static void power_on_row(const char *what, const char *build, const char *leds,
                         bool (*shows)(struct machine *, void *), double target, double limit)
{
    struct machine *machine = exhibit_start(build, (struct exhibit){.leds = leds});
    machine_run(machine, SECONDS(3));
    machine_power_off(machine);
    machine_run(machine, MS(100));
    machine_power_on(machine);
    table_row((struct table_row){what, ms_until(machine, shows), .target = target, .limit = limit,
                                 .decimals = 1});
    exhibit_end(machine);
}

/* Pure red is on the LEDs in Hanoi only to refuse a press. */
static bool refusal_shows(struct machine *machine, void *context)
{
    (void)context;
    const struct leds *leds = machine_leds(machine);
    for (uint16_t i = 0; i < leds_count(leds); i++)
        if (leds->shown[i].red > 4 && leds->shown[i].green == 0 && leds->shown[i].blue == 0)
            return true;
    return false;
}

/* Presses the empty peg C while a disk is on its way to B, at every phase of the frame. */
static double worst_press_ms(const char *build, const char *leds, const char *long_answer)
{
    struct machine *machine = exhibit_start(build, (struct exhibit){.leds = leds});
    /* With the top of the picture at the far end of the chain, no frame can stop early. */
    command(machine, "set corner bottom-right");
    double worst = 0;
    for (unsigned phase = 0; phase < 60; phase++) {
        command(machine, "play hanoi 4");
        if (long_answer)
            machine_type(machine, long_answer);
        machine_run(machine, MS(200));
        machine_press(machine, CONTACT_A);
        machine_press(machine, CONTACT_B);
        machine_run(machine, phase * 730);
        machine_pulse_contact(machine, CONTACT_C, MS(80));
        worst = fmax(worst, ms_until(machine, refusal_shows));
        machine_run(machine, MS(100));
        command(machine, "stop");
        /* A pause, or the firmware would take the buttons for chattering. */
        if (phase % 20 == 19)
            machine_run(machine, SECONDS(4));
    }
    exhibit_end(machine);
    return worst;
}

static double percent_of_line_rate(const char *build, const char *leds)
{
    struct machine *machine = exhibit_start(build, (struct exhibit){.leds = leds});
    uint64_t began = machine_us(machine);
    const char *answer = command(machine, "solve hanoi 12");
    double bytes = 0;
    for (; *answer; answer++)
        bytes += *answer == '\n' ? 2 : 1;
    double bytes_a_second = bytes * 1e6 / (machine_us(machine) - began);
    exhibit_end(machine);
    return 100 * bytes_a_second / (115200 / 10);
}

/* From the end of the command to the end of the first line, at several moments of a demo. */
static double first_line_ms(const char *build, const char *line)
{
    struct machine *machine = exhibit_start(build, (struct exhibit){.leds = "60"});
    double worst = 0;
    for (int moment = 0; moment < 20; moment++) {
        machine_run(machine, MS(157));
        machine_discard_output(machine);
        machine_type(machine, line);
        while (machine_unsent(machine) != 0)
            machine_run(machine, 50);
        uint64_t began = machine_us(machine);
        const char *first = machine_read_line(machine, SECONDS(5));
        if (!first || strncmp(first, "error", 5) == 0)
            errx(EXIT_FAILURE, "`%s` was not answered", line);
        worst = fmax(worst, (machine_us(machine) - began) / 1000.0);
        machine_type(machine, "stop");
    }
    exhibit_end(machine);
    return worst;
}

static double answer_seconds(const char *build, const char *line)
{
    struct machine *machine = exhibit_start(build, (struct exhibit){.leds = "60"});
    uint64_t began = machine_us(machine);
    command(machine, "%s", line);
    double seconds = (machine_us(machine) - began) / 1e6;
    exhibit_end(machine);
    return seconds;
}

static double percent_asleep(const char *build)
{
    struct machine *machine = exhibit_start(build, (struct exhibit){.leds = "60"});
    uint64_t began = machine_cycle(machine);
    machine_stats(machine)->cycles_asleep = 0;
    machine_run(machine, SECONDS(180));
    double percent =
        100.0 * machine_stats(machine)->cycles_asleep / (machine_cycle(machine) - began);
    exhibit_end(machine);
    return percent;
}

void bench_response(const char *build)
{
    table_section("Response");
    power_on_row("Power-on to a picture, ms: 60 LEDs", build, "60", leds_are_lit, 50, 2.1);
    power_on_row("  32x32", build, "32x32", leds_are_lit, 50, 31);
    power_on_row("  the OLED", build, "60", oled_is_on, 250, 200);

    static const char *const presses[][2] = {
        {"Press to picture, worst ms, 16x16 and OLED", NULL},
        {"  during `solve hanoi 64`", "solve hanoi 64"},
        {"  during `trace hanoi 64`", "trace hanoi 64"},
        {"  during `count queens 16`", "count queens 16"},
    };
    for (size_t i = 0; i < sizeof presses / sizeof *presses; i++)
        table_row((struct table_row){presses[i][0], worst_press_ms(build, "16x16", presses[i][1]),
                                     .target = 40, .decimals = 1});
    table_row((struct table_row){"  32x32", worst_press_ms(build, "32x32", NULL), .decimals = 1});

    table_row((struct table_row){"`solve hanoi 12`, % of 115,200 baud: 60 LEDs",
                                 percent_of_line_rate(build, "60"), .target = 90, .limit = 102.1,
                                 .decimals = 1, .more_is_better = true});
    table_row((struct table_row){"  32x32", percent_of_line_rate(build, "32x32"), .limit = 102.1,
                                 .decimals = 1, .more_is_better = true});

    static const char *const lines[][2] = {
        {"First line, worst ms: `solve hanoi 64`", "solve hanoi 64"},
        {"  `seek hanoi 64`, the last move", "seek hanoi 64 18446744073709551615"},
        {"  `solve cindy 31`", "solve cindy 31"},
        {"  `solve cindy`, a position that is lost",
         "solve cindy RGRRGRRRRRRRRRRRRRRRRRRRRRRRRRRRR_GG"},
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        table_row((struct table_row){lines[i][0], first_line_ms(build, lines[i][1]), .target = 100,
                                     .decimals = 1});
    table_row((struct table_row){"Whole answer, s: `solve queens 16`",
                                 answer_seconds(build, "solve queens 16"), .decimals = 2});
    table_row((struct table_row){"  `count queens 12`", answer_seconds(build, "count queens 12"),
                                 .decimals = 2});
    table_row((struct table_row){"CPU asleep in attract, %, 60 LEDs and OLED",
                                 percent_asleep(build), .target = 75, .decimals = 1,
                                 .more_is_better = true});
}
