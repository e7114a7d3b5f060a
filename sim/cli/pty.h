/* The board's console as a serial port of the host. */
#pragma once
#include "sim/machine.h"

/* Returns the port's path. A `link` that is not empty becomes a symbolic link to it, until exit. */
const char *pty_open(const char *link);

/* Passes input to the board, and resets the board when the port is opened, as an Arduino does. */
void pty_poll(struct machine *machine);

/* Output is lost while nobody listens, as on a real line. */
void pty_write(const char *bytes, size_t count);
