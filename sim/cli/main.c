/* benares-sim: chooses how the machine is driven. */
#include "sim/cli/batch.h"
#include "sim/cli/die.h"
#include "sim/cli/script.h"
#include "sim/cli/terminal.h"
#include <unistd.h>

int main(int argc, char **argv)
{
    die_prepare();
    struct options options;
    options_parse(&options, argc, argv);
    struct session session;
    session_open(&session, &options);

    /* A run that waits for a debugger cannot keep a terminal view alive. */
    if (options.script) {
        script_run(&session, options.script);
    } else if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && !options.gdb_port) {
        terminal_run(&session);
    } else if (options.pty) {
        session.output = NULL;
        while (session_run(&session, SECONDS(1))) {
        }
    } else {
        batch_run(&session, isatty(STDIN_FILENO) ? -1 : STDIN_FILENO);
    }
    return session_close(&session);
}
