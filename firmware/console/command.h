/* Carries out the command on a ready line. */
#pragma once
#include "hal/compiler.h"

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

/* Returns the command once it has been done, or has begun an answer that solving.h or listing.h
 * goes on with. For COMMAND_REFUSED it has written the error but for its line end, and changed
 * nothing. */
enum command command_run(void);
