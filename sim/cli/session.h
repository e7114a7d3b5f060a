/* One run of the simulator: the machine, and all that must keep up with it as it runs. That is the
 * console's output, the pty, the recordings, the EEPROM file and, where needed, the wall clock. */
#pragma once
#include "sim/cli/options.h"
#include "sim/machine/queue.h"
#include <stdio.h>

struct session {
    const struct options *options;
    struct machine *machine;
    const char *port; /* The pty's path, or NULL. */

    /* For the caller to set. */
    bool real_time;
    FILE *output; /* Where lines from the console go; NULL for nowhere. */
    void *listener;
    bool (*hear)(void *listener, const char *line); /* Sees each line; false withholds it. */
    void (*warn)(void *listener, const char *text); /* In place of standard error. */

    /* Private. */
    struct queue heard;
    struct gif *gif;
    struct vcd *vcd;
    uint64_t next_film_us, next_save_us, wall_ahead_us;
    uint32_t saved_writes;
};

void session_open(struct session *session, const struct options *options);

/* Returns false when the session must end: its time is up, or a signal came. */
bool session_run(struct session *session, uint64_t us);

/* Ends the film that is being made, if any, and begins one in `path` unless that is NULL. */
void session_film(struct session *session, const char *path);

void session_print_stats(struct session *session, FILE *file);

/* Writes what is still due, and returns the program's exit status. */
int session_close(struct session *session);
