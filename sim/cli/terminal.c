#include "sim/cli/terminal.h"

#include "sim/cli/die.h"
#include "sim/cli/values.h"
#include "sim/views/screen.h"
#include <curses.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define CONTROL(letter) ((letter)&0x1F)

enum { FRAME_US = 33000, PRESS_US = 45000, ESCAPE = 0x1B, DELETE = 0x7F, SCROLL_LINES = 4 };

struct terminal {
    struct machine *machine;
    struct screen screen;
    struct queue presses; /* Keys come faster than a finger could press. */
    uint64_t next_press_us;
    bool answering, quitting;
};

static bool hear(void *listener, const char *line)
{
    struct terminal *terminal = listener;
    if (machine_ends_answer(line))
        terminal->answering = false;
    screen_log(&terminal->screen, LOG_OUTPUT, line);
    return true;
}

static void warn(void *listener, const char *text)
{
    screen_log(&((struct terminal *)listener)->screen, LOG_WARNING, text);
}

static void submit(struct terminal *terminal)
{
    struct screen *screen = &terminal->screen;
    if (screen->typed[0] == '\0')
        return;
    terminal->quitting = parse_choice(screen->typed, "q|quit|exit") >= 0;
    terminal->answering |= screen->typed[0] != '#';
    screen_log(screen, LOG_TYPED, screen->typed);
    machine_type(terminal->machine, screen->typed);
    screen->typed[0] = '\0';
    screen->scrolled = 0;
}

static void toggle(struct terminal *terminal, enum contact contact)
{
    bool closed = machine_contact_is_closed(terminal->machine, contact);
    machine_set_contact(terminal->machine, contact, !closed, 0);
}

/* No command begins with a digit, so on an empty line the digits are free to be buttons. */
static bool play(struct terminal *terminal, int key)
{
    static const int arrows[] = {KEY_LEFT, KEY_DOWN, KEY_RIGHT, KEY_UP};
    for (uint8_t contact = CONTACT_A; contact <= CONTACT_HINT; contact++) {
        if (key == arrows[contact]) {
            queue_put(&terminal->presses, &contact, 1);
            return true;
        }
    }
    if (terminal->screen.typed[0] != '\0' || key < '1' || key > '7')
        return false;

    if (key <= '5')
        queue_put(&terminal->presses, &(uint8_t){(uint8_t)(key - '1')}, 1);
    else
        toggle(terminal, key == '6' ? CONTACT_HINT : CONTACT_KEY);
    return true;
}

static void edit(struct screen *screen, int key)
{
    size_t length = strlen(screen->typed);
    if (key == KEY_BACKSPACE || key == DELETE || key == '\b') {
        screen->typed[length > 0 ? length - 1 : 0] = '\0';
    } else if (key == CONTROL('U')) {
        screen->typed[0] = '\0';
    } else if (key >= ' ' + (length == 0) && key < DELETE && length + 1 < sizeof screen->typed) {
        screen->typed[length] = (char)key;
        screen->typed[length + 1] = '\0';
    }
}

/* Esc may instead begin the sequence of a key that has no meaning here, which is dropped. */
static bool is_lone_escape(void)
{
    int next = getch();
    flushinp();
    return next <= ESCAPE || next == KEY_RESIZE;
}

static void take_key(struct terminal *terminal, int key)
{
    struct screen *screen = &terminal->screen;
    if (key == CONTROL('C') && terminal->answering)
        machine_send(terminal->machine, "\x03", 1);
    else if (key == CONTROL('C') || key == CONTROL('D'))
        terminal->quitting = true;
    else if (key == ESCAPE)
        terminal->quitting = is_lone_escape();
    else if (key == CONTROL('Z'))
        kill(0, SIGTSTP);
    else if (key == CONTROL('L'))
        clearok(curscr, TRUE);
    else if (key == '\n' || key == '\r' || key == KEY_ENTER)
        submit(terminal);
    else if (key == '\t')
        screen->console_only = !screen->console_only;
    else if (key == KEY_PPAGE || key == KEY_NPAGE)
        screen->scrolled += key == KEY_PPAGE ? SCROLL_LINES : -SCROLL_LINES;
    else if (!play(terminal, key))
        edit(screen, key);
}

static void press_next(struct terminal *terminal)
{
    uint8_t contact;
    uint64_t now = machine_us(terminal->machine);
    if (now >= terminal->next_press_us && queue_take(&terminal->presses, &contact, 1) > 0) {
        machine_pulse_contact(terminal->machine, contact, PRESS_US);
        terminal->next_press_us = now + 2 * PRESS_US;
    }
}

void terminal_run(struct session *session)
{
    static struct terminal terminal;
    terminal.machine = session->machine;
    terminal.screen.port = session->port;
    session->real_time = true;
    session->output = NULL;
    session->listener = &terminal;
    session->hear = hear;
    session->warn = warn;

    screen_open();
    while (!terminal.quitting && session_run(session, FRAME_US)) {
        for (int key; !terminal.quitting && (key = getch()) != ERR;)
            take_key(&terminal, key);
        press_next(&terminal);
        screen_draw(&terminal.screen, terminal.machine);
    }
    screen_close();
    queue_free(&terminal.presses);
}
