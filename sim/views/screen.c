#include "sim/views/screen.h"

#include "sim/cli/die.h"
#include "sim/views/cells.h"
#include <ctype.h>
#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    WHITE = 0xD8D8D8,
    GREY = 0x8A8A8A,
    GOLD = 0xFFC83C,
    RED = 0xFF5F5F,
    BLACK = 0,
    BAR = 0x262626
};
enum { FIXED_ROWS = 3 /* Buttons, typing and status. */, FEWEST_LOG_ROWS = 1 };

void screen_close(void)
{
    if (!isendwin())
        endwin();
}

static void on_crash(int number)
{
    screen_close();
    signal(number, SIG_DFL);
    raise(number);
}

void screen_open(void)
{
    /* Containers often name no locale, though their terminals show UTF-8. */
    setlocale(LC_CTYPE, "");
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        setlocale(LC_CTYPE, "C.UTF-8");
    bool opened = newterm(NULL, stdout, stdin) != NULL;
    if (opened)
        atexit(screen_close);
    if (!opened || !tigetstr("cup"))
        die(EXIT_FAILURE, "this terminal cannot show the displays: set TERM, as in "
                          "TERM=xterm-256color, or pipe commands in");
    signal(SIGSEGV, on_crash);
    signal(SIGABRT, on_crash);

    /* Raw, because Ctrl-C is for the console and must not reach a `make run` above. */
    raw();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(25);
    start_color();
}

void screen_log(struct screen *screen, enum log_kind kind, const char *line)
{
    long place = screen->logged++ % LOG_LINES;
    char *text = screen->log[place].text;
    screen->log[place].kind = kind;
    snprintf(text, LOG_LINE_BYTES, "%s%s", kind == LOG_TYPED ? "> " : "", line);
    for (; *text != '\0'; text++)
        *text = isprint((unsigned char)*text) ? *text : '?';
    screen->scrolled += screen->scrolled > 0;
}

/* Writes as much as the row has room for. */
static void write_text(const char *text, uint32_t foreground, uint32_t background)
{
    cells_use_colours(foreground, background);
    int room = COLS - 1 - getcurx(stdscr);
    if (room > 0)
        addnstr(text, room);
}

static void begin_row(int row, uint32_t background)
{
    cells_use_colours(WHITE, background);
    move(row, 0);
    for (int column = 0; column < COLS; column++)
        addch(' ');
    move(row, 0);
}

static void write_key(const char *key, const char *meaning, bool is_down)
{
    write_text(" ", WHITE, BAR);
    write_text(key, is_down ? BLACK : GOLD, is_down ? GOLD : BAR);
    write_text(meaning, is_down ? BLACK : WHITE, is_down ? GOLD : BAR);
    write_text(" ", WHITE, BAR);
}

static void draw_buttons(const struct machine *machine, int row)
{
    static const struct {
        const char *key, *meaning;
        enum contact contact;
    } keys[] = {{"1", " A", CONTACT_A},          {"2", " B", CONTACT_B},
                {"3", " C", CONTACT_C},          {"4", " Hint", CONTACT_HINT},
                {"5", " Next", CONTACT_NEXT},    {"6", " hold Hint", CONTACT_HINT},
                {"7", " staff key", CONTACT_KEY}};
    begin_row(row, BAR);
    write_text(" Buttons:", GREY, BAR);
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++)
        write_key(keys[i].key, keys[i].meaning,
                  machine_contact_is_closed(machine, keys[i].contact));
    if (machine_tone_hz(machine) > 0) {
        char pitch[24];
        snprintf(pitch, sizeof pitch, " %u Hz", machine_tone_hz(machine));
        write_text(pitch, GREY, BAR);
    }
}

/* From the newest line upward, with long lines wrapped. */
static void draw_log(struct screen *screen, int top, int bottom)
{
    long kept = screen->logged < LOG_LINES ? screen->logged : LOG_LINES;
    if (screen->scrolled >= kept)
        screen->scrolled = (int)kept - 1;
    if (screen->scrolled < 0)
        screen->scrolled = 0;

    int width = COLS > 1 ? COLS - 1 : 1, row = bottom;
    for (long back = screen->scrolled; back < kept && row >= top; back++) {
        long place = (screen->logged - 1 - back) % LOG_LINES;
        const char *text = screen->log[place].text;
        enum log_kind kind = screen->log[place].kind;
        bool is_bad = kind == LOG_WARNING || strncmp(text, "error:", strlen("error:")) == 0;
        uint32_t colour = is_bad ? RED : kind == LOG_TYPED ? GOLD : *text == '#' ? GREY : WHITE;
        int last_piece = *text ? ((int)strlen(text) - 1) / width : 0;
        for (int piece = last_piece; piece >= 0 && row >= top; piece--) {
            move(row--, 0);
            write_text(text + piece * width, colour, BLACK);
        }
    }
}

static void draw_status(const struct screen *screen, const struct machine *machine)
{
    begin_row(LINES - 1, BAR);
    write_key("Esc", " quit", false);
    write_key("Tab", screen->console_only ? " displays" : " big console", false);
    write_key("PgUp", " scroll", screen->scrolled > 0);
    write_key("^C", " stop", false);
    char text[96];
    snprintf(text, sizeof text, " %s  %s", machine_config(machine)->board->name,
             screen->port ? screen->port : "simulated");
    write_text(text, GREY, BAR);
}

static void draw_typing(const struct screen *screen)
{
    int length = (int)strlen(screen->typed), hidden = length + 4 > COLS ? length + 4 - COLS : 0;
    begin_row(LINES - 2, BLACK);
    write_text("> ", GOLD, BLACK);
    write_text(screen->typed + (hidden < length ? hidden : length), WHITE, BLACK);
    if (length == 0) {
        write_text("press a button, or type a command such as: help", GREY, BLACK);
        move(LINES - 2, 2);
    }
}

void screen_draw(struct screen *screen, const struct machine *machine)
{
    /* On black, whatever the terminal's own colours: lights need a dark ground. */
    for (int row = 0; row < LINES; row++)
        begin_row(row, BLACK);
    int room = LINES - FIXED_ROWS - FEWEST_LOG_ROWS;
    int used = screen->console_only || room <= 0 ? 0 : cells_draw_displays(machine, 0, room);
    draw_buttons(machine, used);
    for (int row = used + 1; row < LINES - 2; row++)
        begin_row(row, BLACK);
    draw_log(screen, used + 1, LINES - 3);
    draw_status(screen, machine);
    draw_typing(screen);
    refresh();
}
