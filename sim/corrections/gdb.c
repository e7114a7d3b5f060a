/* simavr's gdb server listens on every network interface, and a debugger may do anything. So it is
 * given a port of no meaning, and its socket is replaced before it accepts a connection. */
#include "sim/machine/internal.h"

#include <errno.h>
#include <netinet/in.h>
#include <sim_gdb.h>
#include <string.h>
#include <unistd.h>

bool machine_serve_gdb(struct machine *m, uint16_t port)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int ours = socket(AF_INET, SOCK_STREAM, 0), yes = 1;
    setsockopt(ours, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    bool serving = bind(ours, (struct sockaddr *)&address, sizeof address) == 0 && !listen(ours, 1);

    /* A new descriptor is always the lowest free one, so this is the one that simavr will get. */
    int theirs = dup(ours);
    int error = errno;
    close(theirs);
    serving = serving && avr_gdb_init(m->avr) == 0 && dup2(ours, theirs) >= 0;
    close(ours);
    if (!serving)
        return fail("gdb port %u: %s", port, strerror(error));
    m->avr->state = cpu_Stopped;
    return true;
}
