/* The terminal's screen: the displays, the keys, the console and the line being typed. */
#pragma once
#include "sim/machine.h"

enum { LOG_LINES = 1000, LOG_LINE_BYTES = 256 };
enum log_kind { LOG_OUTPUT, LOG_TYPED, LOG_WARNING };

struct screen {
    const char *port; /* The pty's path, or NULL. */
    char typed[LOG_LINE_BYTES];
    bool console_only;
    int scrolled; /* Lines back from the newest. Drawing keeps it in range. */

    /* Private. */
    struct {
        enum log_kind kind;
        char text[LOG_LINE_BYTES];
    } log[LOG_LINES];
    long logged;
};

/* Takes over the terminal. It is given back by screen_close(), an exit or a crash. */
void screen_open(void);
void screen_close(void);

void screen_log(struct screen *screen, enum log_kind kind, const char *line);
void screen_draw(struct screen *screen, const struct machine *machine);
