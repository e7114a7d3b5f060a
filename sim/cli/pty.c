#include "sim/cli/pty.h"

#include "sim/cli/die.h"
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

/* Input waits this long after a reset, so that a program that writes at once loses nothing. */
enum { START_UP_US = 50000, MOST_UNSENT = 512 };

static int master = -1;
static const char *link_path;
static bool is_open;
static uint64_t listens_at_us;

static void remove_link(void)
{
    unlink(link_path);
}

static void make_link(const char *port, const char *link)
{
    struct stat old;
    if (lstat(link, &old) == 0 && S_ISLNK(old.st_mode))
        unlink(link);
    if (symlink(port, link) != 0)
        die_of_errno(link);
    link_path = link;
    atexit(remove_link);
}

const char *pty_open(const char *link)
{
    master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (master < 0 || grantpt(master) != 0 || unlockpt(master) != 0)
        die_of_errno("pty");
    const char *port = ptsname(master);

    /* Raw, or output would echo back as input. Once closed, the master sees a hang-up. */
    struct termios mode;
    int slave = open(port, O_RDWR | O_NOCTTY);
    if (slave < 0 || tcgetattr(slave, &mode) != 0)
        die_of_errno(port);
    cfmakeraw(&mode);
    tcsetattr(slave, TCSANOW, &mode);
    close(slave);

    if (*link != '\0')
        make_link(port, link);
    return port;
}

void pty_poll(struct machine *machine)
{
    struct pollfd watch = {.fd = master, .events = POLLIN};
    if (poll(&watch, 1, 0) < 0)
        return;
    bool was_open = is_open;
    is_open = !(watch.revents & POLLHUP);
    if (is_open && !was_open) {
        machine_reset(machine);
        listens_at_us = machine_us(machine) + START_UP_US;
    }
    if (machine_us(machine) < listens_at_us || machine_unsent(machine) >= MOST_UNSENT)
        return;
    char bytes[MOST_UNSENT];
    ssize_t count = read(master, bytes, sizeof bytes);
    if (count > 0)
        machine_send(machine, bytes, (size_t)count);
}

void pty_write(const char *bytes, size_t count)
{
    if (is_open && write(master, bytes, count) < 0 && errno != EAGAIN && errno != EIO)
        die_of_errno("pty");
}
