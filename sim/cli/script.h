/* Scripts: an action on each line, from the table in actions.c. */
#pragma once
#include "sim/cli/session.h"

/* Reads the whole file, or standard input for "-", and dies at its first mistake. Then runs it. */
void script_run(struct session *session, const char *path);
