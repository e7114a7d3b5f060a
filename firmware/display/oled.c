/* A four-pin module has no reset wire and cannot be read, so nothing tells us when it has been
 * reset or scrambled. It is therefore sent all its registers and one more page, over and over. */
#include "firmware/display/oled.h"

#include "firmware/display/oled_picture.h"
#include "firmware/display/scene.h"
#include "firmware/store/store.h"
#include "hal/clock.h"
#include "hal/i2c.h"

enum {
    FIRST_ADDRESS = 0x3c << 1,
    ADDRESS_PIN = 1 << 1,
    POWER_UP_MS = 100,
    REFRESH_MS = 400, /* So the whole picture comes round in 3.2 s. */
    SH1106_HIDDEN_COLUMNS = 2,
    PROBE_PATTERN = 0xa5, /* No status byte of either chip looks like this. */
};

/* Control bytes. */
enum { COMMANDS = 0x00, ONE_COMMAND = 0x80, DATA = 0x40 };

enum {
    SET_COLUMN_LOW = 0x00,
    SET_COLUMN_HIGH = 0x10,
    SET_PAGE = 0xb0,
    DISPLAY_OFF = 0xae,
    DISPLAY_ON = 0xaf,
    COLUMNS_FORWARD = 0xa0,
    COLUMNS_REVERSED = 0xa1,
    ROWS_FORWARD = 0xc0,
    ROWS_REVERSED = 0xc8,
};

/* Each datasheet forbids the commands that it does not list. */
// clang-format off
static const FLASH uint8_t common_setup[] = {
    COMMANDS,
    0xd5, 0x80, /* Clock */
    0xa8, 0x3f, /* 64 rows */
    0xd3, 0x00, /* No row offset */
    0x40,       /* Start at row 0 */
    0xda, 0x12, /* Alternate rows */
    0x81, 0x80, /* Half contrast, against burn-in */
    0xd9, 0x22, /* Precharge */
    0xa4,       /* Show the RAM */
    0xa6,       /* Not inverted */
};
static const FLASH uint8_t ssd1306_setup[] = {
    0x2e,       /* No scrolling */
    0x20, 0x02, /* Page addressing, the only kind that the SH1106 has */
    0xdb, 0x20, /* Deselect level */
    0x8d, 0x14, /* Charge pump on */
};
static const FLASH uint8_t sh1106_setup[] = {
    0xee,       /* Leave read-modify-write */
    0x32,       /* 8 V */
    0xdb, 0x35, /* Deselect level */
    0xad, 0x8b, /* Converter on */
};
// clang-format on

/* The transfer that goes next. Only an SH1106 gives its RAM back, which tells the chips apart. */
enum PACKED step { STEP_WRITE_PROBE, STEP_SEEK_PROBE, STEP_READ_PROBE, STEP_CHOOSE, STEP_RUN };

static enum step step;
static enum oled_chip chip; /* OLED_AUTO until it is known. */
/* Failures so far, going 0, 1, 2, 3, 2, 3 and so on. Its lowest bit chooses the address. */
static uint8_t misses;
static bool painted; /* The panel's RAM holds noise at first, and must not be lit until then. */
static bool lit;     /* As last commanded. */
static uint16_t due_ms = POWER_UP_MS;
static uint8_t refresh_page;

static uint8_t spare_transfer;  /* Which of the two is not on the bus. */
static uint8_t prepared_length; /* Of the spare transfer, or 0. */

void oled_restart(void)
{
    step = STEP_WRITE_PROBE;
    chip = OLED_AUTO;
    painted = false;
    prepared_length = 0;
}

bool oled_is_being_sought(void)
{
    return step != STEP_RUN && misses < 2;
}

bool oled_is_answering(void)
{
    return step == STEP_RUN;
}

enum oled_chip oled_found(void)
{
    return step == STEP_RUN && record.settings.oled != OLED_OFF ? chip : OLED_OFF;
}

static NOINLINE uint8_t *append(uint8_t *end, const FLASH uint8_t *bytes, uint8_t count)
{
    do {
        *end++ = *bytes++;
    } while (--count != 0);
    return end;
}

static NOINLINE uint8_t *append_data_header(uint8_t *end, uint8_t page, uint8_t column)
{
    *end++ = ONE_COMMAND;
    *end++ = SET_PAGE | page;
    *end++ = ONE_COMMAND;
    *end++ = SET_COLUMN_LOW + (column & 0x0f);
    *end++ = ONE_COMMAND;
    *end++ = SET_COLUMN_HIGH | column >> 4;
    *end++ = DATA;
    return end;
}

static uint8_t *append_setup(uint8_t *end)
{
    end = append(end, common_setup, sizeof common_setup);
    end = chip == OLED_SH1106 ? append(end, sh1106_setup, sizeof sh1106_setup)
                              : append(end, ssd1306_setup, sizeof ssd1306_setup);
    *end++ = record.settings.flip ? COLUMNS_FORWARD : COLUMNS_REVERSED;
    *end++ = record.settings.flip ? ROWS_FORWARD : ROWS_REVERSED;
    *end++ = lit ? DISPLAY_ON : DISPLAY_OFF;
    return end;
}

/* These write a transfer after its address byte and return its end: `end` itself for none. */

static uint8_t *prepare_picture(uint8_t *end)
{
    bool wanted = painted && scene.style != SCENE_BLANK && record.settings.oled != OLED_OFF;
    if (lit != wanted || clock_reached(due_ms)) {
        lit = wanted;
        due_ms = clock_ms() + REFRESH_MS;
        if (lit) {
            oled_picture_spoil_page(refresh_page++ % OLED_PAGES);
        }
        return append_setup(end);
    }
    struct oled_run run = oled_picture_draw_next(end + OLED_HEADER_BYTES - 1);
    if (run.length == 0) {
        painted = true;
        return end;
    }
    /* The yellow band stays with the glass, so turned round it is at the foot. The captions follow.
     */
    if (record.settings.flip == FLIP_TWO_COLOUR) {
        run.page = (uint8_t)(run.page - OLED_PICTURE_TOP / 8) % OLED_PAGES;
    }
    uint8_t hidden = chip == OLED_SH1106 ? SH1106_HIDDEN_COLUMNS : 0;
    return append_data_header(end, run.page, run.column + hidden) + run.length;
}

static uint8_t *prepare_probe(uint8_t *end)
{
    if (!clock_reached(due_ms)) {
        return end;
    }
    switch (step++) {
    case STEP_WRITE_PROBE:
        end = append_data_header(end, 0, 0);
        *end++ = PROBE_PATTERN;
        if (record.settings.oled == OLED_SSD1306 || record.settings.oled == OLED_SH1106) {
            step = STEP_CHOOSE;
            chip = record.settings.oled;
        }
        return end;
    case STEP_SEEK_PROBE:
        return append_data_header(end, 0, 0);
    case STEP_READ_PROBE:
        end[-1] |= I2C_READ;
        return end + 2; /* The first byte read is a dummy. */
    default:
        if (chip == OLED_AUTO) {
            chip = i2c_last_read() == PROBE_PATTERN ? OLED_SH1106 : OLED_SSD1306;
        }
        lit = false;
        scene.changed = true;
        oled_picture_spoil();
        return prepare_picture(end);
    }
}

static void handle_failure(enum i2c_state state)
{
    /* An SSD1306 need not answer a read. */
    if (state == I2C_REFUSED && step == STEP_CHOOSE && chip == OLED_AUTO) {
        chip = OLED_SSD1306;
        return;
    }
    if ((state == I2C_JAMMED || step == STEP_RUN) && !store_is_saving()) {
        store_count(COUNTER_BUS_ERRORS);
    }
    oled_restart();
    misses = misses == 3 ? 2 : misses + 1;
    due_ms = clock_ms() + ((misses & 1) ? 0 : REFRESH_MS);
}

bool oled_poll(bool yield)
{
    enum i2c_state state = i2c_poll();
    if (state > I2C_BUSY) {
        handle_failure(state);
    }
    bool busy = state == I2C_BUSY;
    /* Twice, to draw the next transfer while the first is on the bus. */
    for (uint8_t turn = 0; turn < 2; turn++) {
        uint8_t *transfer = scratch.oled_transfers[spare_transfer];
        if (prepared_length == 0 && !yield && (step == STEP_RUN || !busy)) {
            transfer[0] = (misses & 1) ? FIRST_ADDRESS | ADDRESS_PIN : FIRST_ADDRESS;
            uint8_t *body = transfer + 1;
            uint8_t *end = step == STEP_RUN ? prepare_picture(body) : prepare_probe(body);
            prepared_length = end == body ? 0 : (uint8_t)(end - transfer);
        }
        if (busy || prepared_length == 0) {
            break;
        }
        i2c_begin(transfer, prepared_length);
        prepared_length = 0;
        spare_transfer ^= 1;
        busy = true;
    }
    /* While another transfer waits for the bus, it is worth staying awake to clear it sooner. */
    if (prepared_length != 0) {
        i2c_push();
    }
    return !busy;
}
