/* Carries out the command on a ready line. */
#pragma once
#include "hal/compiler.h"
#include <stdbool.h>

/* In the order of their names in command.c. */
enum PACKED command {
    COMMAND_SOLVE,
    COMMAND_TRACE,
    COMMAND_COUNT,
    COMMAND_MOVES,
    COMMAND_SEEK,
    COMMAND_PLAY,
    COMMAND_SHOW,
    COMMAND_SET,
    COMMAND_CLEAR,
    COMMAND_STATUS,
    COMMAND_GET,
    COMMAND_HELP,
    COMMAND_DEFAULTS,
    COMMAND_TEST,
    COMMAND_WATCH,
    COMMAND_STOP,
    COMMAND_REFUSED,
};

/* Its answer comes from solving.h. */
static inline bool command_solves(enum command command)
{
    return command <= COMMAND_SEEK;
}

/* It ends with command_put_on_show(). */
static inline bool command_stages(enum command command)
{
    return command == COMMAND_PLAY || command == COMMAND_SHOW;
}

/* Its answer comes from listing.h. */
static inline bool command_lists(enum command command)
{
    return command >= COMMAND_STATUS && command <= COMMAND_HELP;
}

/* Reads the whole line, and carries out any command that is not of those three kinds. For
 * COMMAND_REFUSED it has written the error but for its line end, and changed nothing. */
enum command command_run(void);

/* Returns false if the displays are too small, which it refuses in the same way. */
bool command_put_on_show(enum command command);
