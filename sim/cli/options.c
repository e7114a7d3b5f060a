#include "sim/cli/options.h"

#include "firmware/version.h"
#include "sim/cli/die.h"
#include "sim/cli/values.h"
#include <getopt.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Those up to FLIP are also settings of the firmware, of the same names and values. */
enum option_id {
    LEDS,
    CORNER,
    LINES,
    SERPENTINE,
    ORDER,
    RGBW,
    FLIP,
    OLED,
    OLED_ADDRESS,
    OLED_COLOURS,
    NO_SETUP,
    BOARD,
    IMAGE,
    EEPROM,
    SEED,
    BOOTLOADER,
    BLANK,
    SCRIPT,
    TIME,
    PTY,
    GDB,
    PNG,
    GIF,
    VCD,
    STATS,
    HELP,
    VERSION,
    OPTION_COUNT
};
_Static_assert((int)FLIP < MOST_SETTINGS, "each setting has its line");

/* Choices are in the order of their enums. */
static const struct {
    const char *name, *value, *help, *heading;
} table[OPTION_COUNT] = {
    [LEDS] = {"leds", "off|N|WxH", "a strip or a matrix, up to 1024 (60)", "Displays"},
    [CORNER] = {"corner", "top-left|top-right|bottom-left|bottom-right",
                "where the first LED is (top-left)"},
    [LINES] = {"lines", "rows|columns", "how a matrix is wired (rows)"},
    [SERPENTINE] = {"serpentine", "off|on", "every second line runs backwards (on)"},
    [ORDER] = {"order", "grb|rgb|brg|rbg|gbr|bgr", "the LEDs' colour order (grb)"},
    [RGBW] = {"rgbw", "off|on", "LEDs with a white channel (off)"},
    [FLIP] = {"flip", "off|on", "the OLED is mounted upside down (off)"},
    [OLED] = {"oled", "off|ssd1306|sh1106|auto", "the OLED's chip (auto, which fits an SSD1306)"},
    [OLED_ADDRESS] = {"oled-address", "0x3c|0x3d", "its I2C address (0x3c)"},
    [OLED_COLOURS] = {"oled-colours", "white|yellow-blue", "its glass (white)"},
    [NO_SETUP] = {"no-setup", NULL, "wire the displays, but do not tell the firmware"},
    [BOARD] = {"board", "NAME", "one of the boards below (uno)", "The board"},
    [IMAGE] = {"image", "FILE", "Intel hex or ELF (the board's benares.hex)"},
    [EEPROM] = {"eeprom", "FILE", "keep the EEPROM in a file, made if missing"},
    [SEED] = {"seed", "N", "for noise in RAM, bounce and faults (1)"},
    [BOOTLOADER] = {"bootloader", "FILE", "start through this bootloader, to flash by --pty"},
    [BLANK] = {"blank", NULL, "with --bootloader: no program in flash"},
    [SCRIPT] = {"script", "FILE", "run a script; - is standard input", "Driving it"},
    [TIME] = {"time", "TIME", "stop after this simulated time, such as 30s"},
    [PTY] = {"pty", "LINK", "offer the console as a serial port, linked as LINK"},
    [GDB] = {"gdb", "PORT", "wait for avr-gdb on 127.0.0.1"},
    [PNG] = {"png", "FILE", "a picture of the displays at the end", "Output"},
    [GIF] = {"gif", "FILE", "a film of the whole run"},
    [VCD] = {"vcd", "FILE", "the waveforms of the pins"},
    [STATS] = {"stats", NULL, "print measurements at the end"},
    [HELP] = {"help", NULL, "print this"},
    [VERSION] = {"version", NULL, "print the version"},
};

static const char *board_names(void)
{
    static char names[512];
    FILE *list = fmemopen(names, sizeof names, "w");
    for (size_t i = 0; all_boards[i]; i++)
        fprintf(list, "%s%s", i > 0 ? ", " : "", all_boards[i]->name);
    fclose(list);
    return names;
}

static void print_help(void)
{
    enum { HELP_COLUMN = 28 };
    puts("Usage: benares-sim [OPTION]... [IMAGE]\n"
         "Runs the Benares firmware on a simulated Arduino.\n\n"
         "In a terminal it shows the exhibit, to play and to type at. Otherwise it runs at\n"
         "full speed: it answers the lines on standard input, or with none it prints one\n"
         "demo of each puzzle.  Try: echo 'solve hanoi 3' | benares-sim");
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        if (table[id].heading)
            printf("\n%s:\n", table[id].heading);
        const char *form = id == PTY ? "  --%s[=%s]" : "  --%s %s";
        int width = printf(form, table[id].name, table[id].value ? table[id].value : "");
        if (width >= HELP_COLUMN)
            printf("\n%*s%s\n", HELP_COLUMN, "", table[id].help);
        else
            printf("%*s%s\n", HELP_COLUMN - width, "", table[id].help);
    }
    printf("\nBoards: %s.\n"
           "Exit status: 1 for a failure, 2 for a mistake in the options or the script, 3 if\n"
           "the firmware broke a part's datasheet. `man benares-sim` describes scripts.\n",
           board_names());
}

static NORETURN void refuse(enum option_id id, const char *value, const char *expected)
{
    die(EXIT_USAGE, "--%s %s: expected %s", table[id].name, value, expected);
}

static int choice(enum option_id id, const char *value)
{
    int place = parse_choice(value, table[id].value);
    if (place < 0)
        refuse(id, value, table[id].value);
    return place;
}

static void parse_leds(struct wiring *wiring, const char *value)
{
    char width_text[16];
    size_t length = strcspn(value, "xX");
    snprintf(width_text, sizeof width_text, "%.*s", (int)length, value);
    uint32_t width = 0, height = 1;
    if (strcasecmp(value, "off") != 0 &&
        (length >= sizeof width_text || !parse_number(width_text, 1, LEDS_MAX, &width) ||
         (value[length] != '\0' &&
          !parse_number(value + length + 1, 1, LEDS_MAX / width, &height))))
        refuse(LEDS, value,
               "off, a count such as 144, or a matrix such as 32x8; at most 1024 LEDs");
    wiring->width = (uint16_t)width;
    wiring->height = (uint16_t)height;
}

static void apply_display_option(struct machine_config *machine, enum option_id id,
                                 const char *value)
{
    static const enum oled_chip chips[] = {OLED_NONE, OLED_SSD1306, OLED_SH1106, OLED_SSD1306};
    // clang-format off
    switch (id) {
    case LEDS: parse_leds(&machine->leds.wiring, value); break;
    case CORNER: machine->leds.wiring.corner = choice(id, value); break;
    case LINES: machine->leds.wiring.by_columns = choice(id, value); break;
    case SERPENTINE: machine->leds.wiring.serpentine = choice(id, value); break;
    case ORDER: machine->leds.order = choice(id, value); break;
    case RGBW: machine->leds.rgbw = choice(id, value); break;
    case FLIP: machine->oled.upside_down = choice(id, value); break;
    case OLED: machine->oled.chip = chips[choice(id, value)]; break;
    case OLED_ADDRESS: machine->oled.address = (uint8_t)(0x3C + choice(id, value)); break;
    case OLED_COLOURS: machine->oled.two_colour = choice(id, value); break;
    default: break;
    }
    // clang-format on
}

void options_wire_as_set(const struct options *options, struct machine_config *machine,
                         const char *line)
{
    char name[16], value[16];
    if (sscanf(line, "set %15s %15s", name, value) != 2)
        return;
    if (strcmp(value, "two-colour") == 0)
        strcpy(value, "on");
    for (enum option_id id = 0; id <= FLIP; id++)
        if (strcmp(name, table[id].name) == 0 && options->settings[id][0] == '\0')
            apply_display_option(machine, id, value);
}

/* An option that was given has its value, or "" if it takes none. */
static void collect(const char *given[OPTION_COUNT], int argc, char **argv)
{
    enum { FIRST_CODE = 256 };
    struct option known[OPTION_COUNT + 1] = {0};
    for (int id = 0; id < OPTION_COUNT; id++) {
        int takes = id == PTY         ? optional_argument
                    : table[id].value ? required_argument
                                      : no_argument;
        known[id] = (struct option){table[id].name, takes, NULL, FIRST_CODE + id};
    }
    for (int code; (code = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        if (code == '?')
            die(EXIT_USAGE, "--help lists the options");
        given[code == 'h' ? HELP : code - FIRST_CODE] = optarg ? optarg : "";
    }
    if (optind < argc && !given[IMAGE])
        given[IMAGE] = argv[optind++];
    if (optind < argc)
        die(EXIT_USAGE, "%s: expected an option, or one image only", argv[optind]);
}

/* Beside the program in a build folder, or under share/ once installed. */
static const char *default_image(const struct board *board)
{
    static char paths[2][PATH_MAX + 64];
    char program[PATH_MAX];
    if (!realpath("/proc/self/exe", program))
        die_of_errno("/proc/self/exe");
    const char *folder = dirname(program);
    snprintf(paths[0], sizeof paths[0], "%s/%s/benares.hex", folder, board->name);
    snprintf(paths[1], sizeof paths[1], "%s/../share/benares/%s/benares.hex", folder, board->name);
    for (size_t i = 0; i < 2; i++)
        if (access(paths[i], F_OK) == 0)
            return paths[i];
    die(EXIT_FAILURE, "%s is missing: run `make firmware BOARD=%s`, or give --image", paths[0],
        board->name);
}

static void configure_machine(struct options *options, const char *const given[OPTION_COUNT])
{
    const struct board *board = board_named(given[BOARD] ? given[BOARD] : "uno");
    if (!board)
        refuse(BOARD, given[BOARD], board_names());
    if (given[BLANK] && (!given[BOOTLOADER] || given[IMAGE]))
        die(EXIT_USAGE, "--blank needs --bootloader, and no image");

    struct machine_config *machine = &options->machine;
    *machine = machine_default_config(board, given[IMAGE]);
    machine->bootloader = given[BOOTLOADER];
    if (given[SEED] && !parse_number(given[SEED], 0, UINT32_MAX, &machine->seed))
        refuse(SEED, given[SEED], "a number from 0 to 4294967295");
    for (enum option_id id = 0; id < NO_SETUP; id++) {
        if (given[id])
            apply_display_option(machine, id, given[id]);
        if (id <= FLIP && given[id] && !options->no_setup)
            snprintf(options->settings[id], sizeof options->settings[id], "set %s %s",
                     table[id].name, given[id]);
    }
}

void options_parse(struct options *options, int argc, char **argv)
{
    const char *given[OPTION_COUNT] = {0};
    collect(given, argc, argv);
    if (given[HELP] || given[VERSION]) {
        if (given[HELP])
            print_help();
        else
            puts("benares-sim " BENARES_VERSION);
        exit(EXIT_SUCCESS);
    }
    *options = (struct options){.eeprom = given[EEPROM],
                                .script = given[SCRIPT],
                                .png = given[PNG],
                                .gif = given[GIF],
                                .vcd = given[VCD],
                                .stats = given[STATS],
                                .no_setup = given[NO_SETUP] || given[BLANK],
                                .pty = given[PTY],
                                .pty_link = given[PTY]};
    configure_machine(options, given);

    uint32_t port = 0;
    if (given[GDB] && !parse_number(given[GDB], 1, UINT16_MAX, &port))
        refuse(GDB, given[GDB], "a port from 1 to 65535");
    options->gdb_port = (uint16_t)port;
    if (given[TIME] &&
        (!parse_duration(given[TIME], &options->time_limit_us) || !options->time_limit_us))
        refuse(TIME, given[TIME], DURATION_FORM);
    if (!given[IMAGE] && !given[BLANK])
        options->machine.image = default_image(options->machine.board);
}
