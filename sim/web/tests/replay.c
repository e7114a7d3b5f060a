/* simavr's half of agreement.test.ts: `replay IMAGE WIDTH HEIGHT` runs the script on standard
 * input, and prints each answer and each picture as exact text. */
#include "sim/machine.h"
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_picture(const struct machine *machine)
{
    const struct leds *leds = machine_leds(machine);
    for (uint16_t i = 0; i < leds_count(leds); i++) {
        const struct led_colour *led = &leds->shown[i];
        printf("%02x%02x%02x%02x", led->red, led->green, led->blue, led->white);
    }
    putchar('\n');
    for (uint8_t y = 0; y < OLED_HEIGHT; y++) {
        for (uint8_t x = 0; x < OLED_WIDTH; x++) {
            putchar(machine_oled_pixel(machine, x, y) ? '1' : '0');
        }
    }
    putchar('\n');
}

static void act(struct machine *machine, const char *verb, const char *rest)
{
    if (strcmp(verb, "type") == 0) {
        const char *answer = machine_ask(machine, rest, SECONDS(10));
        fputs(answer ? answer : "no answer\n", stdout);
    } else if (strcmp(verb, "press") == 0) {
        machine_press(machine, (enum contact)(CONTACT_A + rest[0] - 'a'));
    } else if (strcmp(verb, "wait") == 0) {
        machine_run(machine, MS(atoi(rest)));
    } else {
        print_picture(machine);
    }
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        errx(EXIT_FAILURE, "usage: replay IMAGE WIDTH HEIGHT <SCRIPT");
    }
    struct machine_config config = machine_default_config(board_named("uno"), argv[1]);
    config.leds.wiring.width = (uint16_t)atoi(argv[2]);
    config.leds.wiring.height = (uint16_t)atoi(argv[3]);
    struct machine *machine = machine_new(&config);
    if (!machine) {
        errx(EXIT_FAILURE, "%s", machine_error());
    }
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        char *rest = line;
        const char *verb = strsep(&rest, " \n");
        act(machine, verb, strsep(&rest, "\n"));
    }
    machine_free(machine);
    return EXIT_SUCCESS;
}
