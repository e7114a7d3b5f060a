#include "sim/cli/setup.h"

#include "sim/cli/die.h"
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool eeprom_is_idle(struct machine *machine, void *unused)
{
    (void)unused;
    return !machine_eeprom_is_busy(machine);
}

void setup_let_store(struct machine *machine)
{
    machine_run(machine, SECONDS(2)); /* The console promises no more. */
    machine_run_until(machine, eeprom_is_idle, NULL, SECONDS(1));
}

static void type_settings(struct machine *bench, const struct options *options)
{
    if (!machine_read_line(bench, SECONDS(2)) || !machine_ask(bench, "stop", SECONDS(1)))
        die(EXIT_FAILURE,
            "%s does not answer on its console, so it cannot be told its displays; "
            "--no-setup leaves that out",
            options->machine.image);
    for (size_t i = 0; i < MOST_SETTINGS; i++) {
        const char *line = options->settings[i];
        const char *answer = *line ? machine_ask(bench, line, SECONDS(1)) : "ok\n";
        if (!answer || strcmp(answer, "ok\n") != 0)
            die(EXIT_USAGE, "the firmware refused `%s`: %.*s", line,
                answer ? (int)strcspn(answer, "\n") : 9, answer ? answer : "no answer");
    }
    setup_let_store(bench);
}

/* A second board, out of sight. So the run that the user sees is right from its first frame, with
 * its narration whole. */
static struct machine *new_bench(const struct options *options)
{
    struct machine_config config = options->machine;
    config.bootloader = NULL;
    struct machine *bench = machine_new(&config);
    if (!bench)
        die(EXIT_FAILURE, "%s", machine_error());
    return bench;
}

struct machine_config setup_wiring(const struct options *options)
{
    struct machine_config config = options->machine;
    if (!options->eeprom || options->no_setup || access(options->eeprom, F_OK) != 0)
        return config;
    struct machine *bench = new_bench(options);
    if (!machine_load_eeprom(bench, options->eeprom))
        die(EXIT_FAILURE, "%s", machine_error());
    if (machine_read_line(bench, SECONDS(2))) {
        machine_type(bench, "get");
        for (const char *line;
             (line = machine_read_line(bench, SECONDS(1))) && strncmp(line, "set ", 4) == 0;)
            options_wire_as_set(options, &config, line);
    }
    machine_free(bench);
    return config;
}

static void store_settings(struct machine *machine, const struct options *options)
{
    struct machine *bench = new_bench(options);
    memcpy(machine_eeprom(bench), machine_eeprom(machine), machine_eeprom_size(machine));
    type_settings(bench, options);
    memcpy(machine_eeprom(machine), machine_eeprom(bench), machine_eeprom_size(machine));
    machine_free(bench);
}

void setup_eeprom(struct machine *machine, const struct options *options)
{
    const char *path = options->eeprom;
    if (path && !(access(path, F_OK) == 0 ? machine_load_eeprom(machine, path)
                                          : machine_save_eeprom(machine, path)))
        die(EXIT_FAILURE, "%s", machine_error());

    for (size_t i = 0; i < MOST_SETTINGS; i++) {
        if (options->settings[i][0] != '\0') {
            store_settings(machine, options);
            return;
        }
    }
}
