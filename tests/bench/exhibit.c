#include "tests/bench/exhibit.h"
#include <err.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *board_of(struct exhibit exhibit)
{
    return exhibit.board ? exhibit.board : "uno";
}

struct machine *exhibit_power_on(const char *build, const char *image, struct exhibit exhibit)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", build, image);
    struct machine_config config = machine_default_config(board_named(board_of(exhibit)), path);
    char *rest;
    config.leds.wiring.width = strtoul(exhibit.leds, &rest, 10);
    config.leds.wiring.height = *rest == 'x' ? strtoul(rest + 1, NULL, 10) : 1;
    config.leds.rgbw = exhibit.rgbw;
    if (exhibit.no_oled)
        config.oled.chip = OLED_NONE;
    struct machine *machine = machine_new(&config);
    if (!machine)
        errx(EXIT_FAILURE, "%s", machine_error());
    return machine;
}

struct machine *exhibit_start(const char *build, struct exhibit exhibit)
{
    char image[NAME_MAX];
    snprintf(image, sizeof image, "%s/benares.hex", board_of(exhibit));
    struct machine *machine = exhibit_power_on(build, image, exhibit);
    machine_run(machine, MS(300));
    command(machine, "set rgbw %s", exhibit.rgbw ? "on" : "off");
    command(machine, "set leds %s", exhibit.leds);
    return machine;
}

void exhibit_end(struct machine *machine)
{
    if (machine_stats(machine)->violations != 0)
        errx(EXIT_FAILURE, "%s", machine_stats(machine)->first_violation);
    machine_free(machine);
}

const char *command(struct machine *machine, const char *format, ...)
{
    char line[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    const char *answer = machine_ask(machine, line, SECONDS(60));
    if (!answer || strstr(answer, "error:"))
        errx(EXIT_FAILURE, "`%s` gave %s", line, answer ? answer : "no answer");
    return answer;
}

double cycles_to_ms(const struct machine *machine, double cycles)
{
    return cycles * 1000 / machine_config(machine)->board->cpu_hz;
}
