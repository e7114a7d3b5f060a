/* Gives a machine its EEPROM: the file's contents, and the settings that match its displays. */
#pragma once
#include "sim/cli/options.h"

void setup_eeprom(struct machine *machine, const struct options *options);

/* Runs until the firmware has stored what it was last told. */
void setup_let_store(struct machine *machine);

/* The machine to build: displays as the options say, and otherwise as the EEPROM file's settings
 * do. */
struct machine_config setup_wiring(const struct options *options);
