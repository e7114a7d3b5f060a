#include "sim/parts/oled.h"
#include "sim/parts/noise.h"

enum { CONTROL_SINGLE_BYTE = 0x80, CONTROL_DATA = 0x40, STATUS_OFF = 0x40 };
enum { HORIZONTAL, VERTICAL, BY_PAGE };
enum { COM_ALTERNATE = 0x10, COM_SWAPPED = 0x20 };
enum { SH1106_MARGIN = (OLED_RAM_COLUMNS - OLED_WIDTH) / 2 };
enum { SSD = 1 << OLED_SSD1306, SH = 1 << OLED_SH1106, BOTH = SSD | SH };

/* The command tables of the two datasheets. */
static const struct listing {
    uint8_t first, last, arguments, chips;
} listings[] = {
    {0x00, 0x1F, 0, BOTH}, {0x20, 0x20, 1, SSD},  {0x21, 0x22, 2, SSD},  {0x26, 0x27, 6, SSD},
    {0x29, 0x2A, 5, SSD},  {0x2E, 0x2F, 0, SSD},  {0x30, 0x33, 0, SH},   {0x40, 0x7F, 0, BOTH},
    {0x81, 0x81, 1, BOTH}, {0x8D, 0x8D, 1, SSD},  {0xA0, 0xA1, 0, BOTH}, {0xA3, 0xA3, 2, SSD},
    {0xA4, 0xA7, 0, BOTH}, {0xA8, 0xA8, 1, BOTH}, {0xAD, 0xAD, 1, SH},   {0xAE, 0xB7, 0, BOTH},
    {0xC0, 0xC0, 0, SSD},  {0xC8, 0xC8, 0, SSD},  {0xC0, 0xCF, 0, SH},   {0xD3, 0xD3, 1, BOTH},
    {0xD5, 0xD5, 1, BOTH}, {0xD9, 0xDB, 1, BOTH}, {0xE0, 0xE0, 0, SH},   {0xE3, 0xE3, 0, BOTH},
    {0xEE, 0xEE, 0, SH},
};

static bool is_sh1106(const struct oled *oled)
{
    return oled->config.chip == OLED_SH1106;
}

static void report(struct oled *oled, enum oled_violation violation, uint8_t byte)
{
    oled->violations++;
    oled->last_violation = violation;
    oled->offending_byte = byte;
}

void oled_init(struct oled *oled, const struct oled_config *config, uint32_t ticks_per_second)
{
    __builtin_memset(oled, 0, sizeof *oled);
    oled->config = *config;
    oled->settle_ticks = ticks_per_second / 10;
}

void oled_reset(struct oled *oled)
{
    oled->registers = (struct oled_registers){.addressing = BY_PAGE,
                                              .last_page = OLED_PAGES - 1,
                                              .last_column = OLED_WIDTH - 1,
                                              .last_row = OLED_HEIGHT - 1,
                                              .com_pins = COM_ALTERNATE,
                                              .contrast = is_sh1106(oled) ? 0x80 : 0x7F,
                                              .pump_enabled = is_sh1106(oled)};
    oled->selected = oled->is_data = false;
}

static void fill_with_noise(struct oled *oled, uint32_t *seed)
{
    for (int page = 0; page < OLED_PAGES; page++)
        for (int column = 0; column < OLED_RAM_COLUMNS; column++)
            oled->ram[page][column] = noise_byte(seed);
}

void oled_power_on(struct oled *oled, uint64_t now, uint32_t seed)
{
    oled_reset(oled);
    fill_with_noise(oled, &seed);
    oled->powered = oled->config.chip != OLED_NONE;
    oled->listens_at = now + oled->settle_ticks;
}

void oled_power_off(struct oled *oled)
{
    oled_reset(oled);
    oled->powered = false;
}

void oled_scramble(struct oled *oled, uint32_t seed)
{
    struct oled_registers *r = &oled->registers;
    fill_with_noise(oled, &seed);
    r->start_line = noise_byte(&seed) % OLED_HEIGHT;
    r->offset = noise_byte(&seed) % OLED_HEIGHT;
    r->last_row = noise_byte(&seed) % OLED_HEIGHT | 0x0F;
    r->com_pins = noise_byte(&seed);
    r->contrast = noise_byte(&seed);
    uint8_t flags = noise_byte(&seed);
    r->segments_reversed = flags & 0x01;
    r->rows_reversed = flags & 0x02;
    r->inverse = flags & 0x04;
    r->all_lit = (flags & 0x18) == 0x18;
    if (!is_sh1106(oled)) {
        r->scrolling = flags & 0x20;
        r->addressing = noise_byte(&seed) % (BY_PAGE + 1);
    }
}

/* The commands that carry their value in their own low bits. */
static void run_ranged_command(struct oled *oled, uint8_t code)
{
    struct oled_registers *r = &oled->registers;
    if (code >= 0x40 && code <= 0x7F)
        r->start_line = code % OLED_HEIGHT;
    else if ((code & 0xF0) == 0xC0)
        r->rows_reversed = code & 0x08;
    else if (r->addressing != BY_PAGE)
        return; /* The rest set the pointer, in page mode only. */
    else if (code <= 0x0F)
        r->column = (r->column & 0xF0) | code;
    else if (code <= 0x1F)
        r->column = (uint8_t)((r->column & 0x0F) | code << 4) & (is_sh1106(oled) ? 0xFF : 0x7F);
    else if ((code & 0xF8) == 0xB0)
        r->page = code % OLED_PAGES;
}

static void set_window(struct oled_registers *r)
{
    bool moves_pointer = r->addressing != BY_PAGE;
    if (r->command[0] == 0x21) {
        r->first_column = r->command[1] % OLED_WIDTH;
        r->last_column = r->command[2] % OLED_WIDTH;
        r->column = moves_pointer ? r->first_column : r->column;
    } else {
        r->first_page = r->command[1] % OLED_PAGES;
        r->last_page = r->command[2] % OLED_PAGES;
        r->page = moves_pointer ? r->first_page : r->page;
    }
}

static void switch_panel(struct oled *oled, uint64_t now, bool on)
{
    struct oled_registers *r = &oled->registers;
    if (on && !r->pump_running)
        oled->lights_at = now + oled->settle_ticks;
    r->on = on;
    r->pump_running = on && r->pump_enabled;
}

static bool is_argument_listed(const struct oled *oled, uint8_t code, uint8_t value)
{
    switch (code) {
    case 0x20:
        return (value & 0x03) <= BY_PAGE;
    case 0x8D:
        return (value & 0x3B) == 0x10;
    case 0xAD:
        return (value & 0xFE) == 0x8A;
    case 0xA8:
        return is_sh1106(oled) || value % OLED_HEIGHT >= 15;
    default:
        return true;
    }
}

static void run_command_with_arguments(struct oled_registers *r)
{
    uint8_t code = r->command[0], value = r->command[1];
    switch (code) {
    case 0x20:
        r->addressing = value & 0x03;
        break;
    case 0x21:
    case 0x22:
        set_window(r);
        break;
    case 0x81:
        r->contrast = value;
        break;
    case 0x8D:
    case 0xAD:
        r->pump_enabled = value & (code == 0x8D ? 0x04 : 0x01);
        r->pump_running = r->pump_running && r->pump_enabled;
        break;
    case 0xA8:
        r->last_row = value % OLED_HEIGHT;
        break;
    case 0xD3:
        r->offset = value % OLED_HEIGHT;
        break;
    case 0xDA:
        r->com_pins = value;
        break;
    default: /* Clocks, voltages and scroll set-up do not show in this model. */
        break;
    }
}

static void run_plain_command(struct oled *oled, uint64_t now, uint8_t code)
{
    struct oled_registers *r = &oled->registers;
    bool odd = code & 1;
    switch (code & 0xFE) {
    case 0x2E:
        r->scrolling = odd;
        break;
    case 0xA0:
        r->segments_reversed = odd;
        break;
    case 0xA4:
        r->all_lit = odd;
        break;
    case 0xA6:
        r->inverse = odd;
        break;
    case 0xAE:
        switch_panel(oled, now, odd);
        break;
    case 0xE0:
        r->modifying = true;
        r->modify_column = r->column;
        break;
    case 0xEE:
        r->column = r->modifying ? r->modify_column : r->column;
        r->modifying = false;
        break;
    default:
        run_ranged_command(oled, code);
    }
}

static const struct listing *find_listing(const struct oled *oled, uint8_t code)
{
    for (unsigned i = 0; i < sizeof listings / sizeof listings[0]; i++) {
        const struct listing *listing = &listings[i];
        if (code >= listing->first && code <= listing->last &&
            (listing->chips & 1 << oled->config.chip))
            return listing;
    }
    return 0;
}

static void take_command_byte(struct oled *oled, uint64_t now, uint8_t byte)
{
    struct oled_registers *r = &oled->registers;
    r->command[r->command_length++] = byte;
    const struct listing *listing = find_listing(oled, r->command[0]);
    if (listing && r->command_length <= listing->arguments)
        return;

    r->command_length = 0;
    if (!listing)
        report(oled, OLED_UNLISTED_COMMAND, byte);
    else if (listing->arguments == 0)
        run_plain_command(oled, now, byte);
    else if (is_argument_listed(oled, r->command[0], r->command[1]))
        run_command_with_arguments(r);
    else
        report(oled, OLED_BAD_ARGUMENT, r->command[0]);
}

/* Steps *at through first..last, and says whether it wrapped. */
static bool advance(uint8_t *at, uint8_t first, uint8_t last, uint8_t size)
{
    bool wraps = *at == last;
    *at = wraps ? first : (*at + 1) % size;
    return wraps;
}

static void store_in_ssd1306(struct oled *oled, uint8_t byte)
{
    struct oled_registers *r = &oled->registers;
    /* This chip reverses the segments as data is written, not as it is shown. */
    oled->ram[r->page][r->segments_reversed ? OLED_WIDTH - 1 - r->column : r->column] = byte;

    if (r->addressing == BY_PAGE) {
        advance(&r->column, 0, OLED_WIDTH - 1, OLED_WIDTH);
    } else if (r->addressing == HORIZONTAL) {
        if (advance(&r->column, r->first_column, r->last_column, OLED_WIDTH))
            advance(&r->page, r->first_page, r->last_page, OLED_PAGES);
    } else if (advance(&r->page, r->first_page, r->last_page, OLED_PAGES)) {
        advance(&r->column, r->first_column, r->last_column, OLED_WIDTH);
    }
}

static void take_data_byte(struct oled *oled, uint8_t byte)
{
    struct oled_registers *r = &oled->registers;
    if (r->command_length > 0) {
        report(oled, OLED_DATA_INSIDE_COMMAND, r->command[0]);
        r->command_length = 0;
    }
    oled->data_bytes++;
    if (!is_sh1106(oled))
        store_in_ssd1306(oled, byte);
    else if (r->column < OLED_RAM_COLUMNS)
        oled->ram[r->page][r->column++] = byte;
}

bool oled_start(struct oled *oled, uint64_t now, uint8_t address_byte)
{
    oled->selected =
        oled->powered && now >= oled->listens_at && address_byte >> 1 == oled->config.address;
    oled->expects_control = true;
    return oled->selected;
}

bool oled_write(struct oled *oled, uint64_t now, uint8_t byte)
{
    if (!oled->selected)
        return false;
    if (oled->expects_control) {
        if (byte & ~(CONTROL_SINGLE_BYTE | CONTROL_DATA))
            report(oled, OLED_BAD_CONTROL_BYTE, byte);
        oled->single_byte = byte & CONTROL_SINGLE_BYTE;
        oled->is_data = byte & CONTROL_DATA;
        oled->expects_control = false;
        return true;
    }
    if (oled->is_data)
        take_data_byte(oled, byte);
    else
        take_command_byte(oled, now, byte);
    oled->expects_control = oled->single_byte;

    /* The dummy byte is undefined, so make sure that it is never the wanted one. */
    const struct oled_registers *r = &oled->registers;
    oled->read_latch = (uint8_t)~oled->ram[r->page][r->column % OLED_RAM_COLUMNS];
    return true;
}

uint8_t oled_read(struct oled *oled)
{
    struct oled_registers *r = &oled->registers;
    if (!oled->selected)
        return 0xFF;
    /* Both chips have been seen with 6 in the reserved bits, so those tell nothing. */
    if (!is_sh1106(oled) || !oled->is_data)
        return (r->on ? 0 : STATUS_OFF) | 0x06;

    uint8_t byte = oled->read_latch;
    if (r->column < OLED_RAM_COLUMNS) {
        oled->read_latch = oled->ram[r->page][r->column];
        r->column += !r->modifying;
    }
    return byte;
}

void oled_stop(struct oled *oled)
{
    oled->selected = false;
}

bool oled_is_lit(const struct oled *oled, uint64_t now)
{
    return oled->registers.pump_running && now >= oled->lights_at;
}

/* Which row of the scan drives a line of the glass, which is wired for alternating COM pins. */
static uint8_t scan_row(const struct oled *oled, uint8_t line)
{
    const struct oled_registers *r = &oled->registers;
    uint8_t pin = line / 2 + line % 2 * (OLED_HEIGHT / 2);
    if (!is_sh1106(oled) && (r->com_pins & COM_SWAPPED))
        pin ^= OLED_HEIGHT / 2;
    uint8_t com = r->com_pins & COM_ALTERNATE ? pin % 32 * 2 + pin / 32 : pin;
    return (uint8_t)((r->rows_reversed ? r->last_row - com : com) + r->offset) % OLED_HEIGHT;
}

bool oled_pixel(const struct oled *oled, uint64_t now, uint8_t x, uint8_t y)
{
    const struct oled_registers *r = &oled->registers;
    /* Segment 0 and COM 0 are at the bottom right of a module that is mounted upright. */
    uint8_t segment = oled->config.upside_down ? x : OLED_WIDTH - 1 - x;
    uint8_t row = scan_row(oled, oled->config.upside_down ? y : OLED_HEIGHT - 1 - y);
    if (!oled_is_lit(oled, now) || row > r->last_row)
        return false;

    uint8_t column = segment;
    if (is_sh1106(oled))
        column = SH1106_MARGIN + (r->segments_reversed ? OLED_WIDTH - 1 - segment : segment);
    else if (r->scrolling)
        column = (segment + now / oled->settle_ticks) % OLED_WIDTH;
    row = (row + r->start_line) % OLED_HEIGHT;
    return r->all_lit || (oled->ram[row / 8][column] >> row % 8 & 1) != r->inverse;
}

enum oled_ink oled_ink(const struct oled *oled, uint8_t y)
{
    if (!oled->config.two_colour)
        return OLED_WHITE;
    uint8_t row = oled->config.upside_down ? OLED_HEIGHT - 1 - y : y;
    return row < OLED_YELLOW_ROWS ? OLED_YELLOW : OLED_BLUE;
}

const char *oled_violation_text(enum oled_violation violation)
{
    static const char *const texts[] = {
        [OLED_FINE] = "no violation",
        [OLED_BAD_CONTROL_BYTE] = "a control byte has reserved bits set",
        [OLED_UNLISTED_COMMAND] = "this chip's datasheet does not list the command",
        [OLED_BAD_ARGUMENT] = "the command's argument is invalid",
        [OLED_DATA_INSIDE_COMMAND] = "data came before the command's arguments"};
    return texts[violation];
}
