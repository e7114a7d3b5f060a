/* The exhibit in a terminal, at real speed: keys press its buttons and type at its console. */
#pragma once
#include "sim/cli/session.h"

/* Returns when the user quits or the session ends, with the terminal as it was. */
void terminal_run(struct session *session);
