/* The command line. */
#pragma once
#include "sim/machine.h"

enum { MOST_SETTINGS = 8 };

struct options {
    struct machine_config machine;
    const char *eeprom, *script, *png, *gif, *vcd;
    const char *pty_link;
    uint64_t time_limit_us; /* 0 for none. */
    uint16_t gdb_port;      /* 0 for none. */
    bool pty, stats, no_setup;
    char settings[MOST_SETTINGS][40]; /* `set` lines that tell the firmware its displays, or "". */
};

/* Exits after --help, --version or a mistake. */
void options_parse(struct options *options, int argc, char **argv);

/* Wires `machine` as a line of the console's `get` says, unless an option has said otherwise. */
void options_wire_as_set(const struct options *options, struct machine_config *machine,
                         const char *line);
