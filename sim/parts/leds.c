#include "sim/parts/leds.h"
#include "sim/parts/noise.h"

enum { NS_PER_SECOND = 1000000000, READS_AS_ONE_NS = 440 /* Measured on an SK6812. */ };

static uint32_t ticks_at_most(uint32_t ns, uint32_t ticks_per_second)
{
    return (uint32_t)((uint64_t)ns * ticks_per_second / NS_PER_SECOND);
}

static uint32_t ticks_at_least(uint32_t ns, uint32_t ticks_per_second)
{
    return (uint32_t)(((uint64_t)ns * ticks_per_second + NS_PER_SECOND - 1) / NS_PER_SECOND);
}

void leds_init(struct leds *leds, const struct leds_config *config, uint32_t ticks_per_second)
{
    __builtin_memset(leds, 0, sizeof *leds);
    leds->config = *config;
    leds->ticks.zero_min = ticks_at_least(LEDS_ZERO_HIGH_MIN_NS, ticks_per_second);
    leds->ticks.zero_max = ticks_at_most(LEDS_ZERO_HIGH_MAX_NS, ticks_per_second);
    leds->ticks.one_min = ticks_at_least(LEDS_ONE_HIGH_NS, ticks_per_second);
    leds->ticks.one_max = ticks_at_most(LEDS_ONE_HIGH_NS, ticks_per_second);
    leds->ticks.reads_as_one = ticks_at_least(READS_AS_ONE_NS, ticks_per_second);
    leds->ticks.low_min[0] = ticks_at_least(LEDS_ZERO_LOW_MIN_NS, ticks_per_second);
    leds->ticks.low_min[1] = ticks_at_least(LEDS_ONE_LOW_MIN_NS, ticks_per_second);
    leds->ticks.period_min = ticks_at_least(LEDS_PERIOD_MIN_NS, ticks_per_second);
    leds->ticks.gap_max = ticks_at_most(LEDS_GAP_MAX_NS, ticks_per_second);
    leds->ticks.latch = ticks_at_least(LEDS_LATCH_NS, ticks_per_second);
}

uint16_t leds_count(const struct leds *leds)
{
    return leds->config.wiring.width * leds->config.wiring.height;
}

static void report(struct leds *leds, enum leds_violation violation)
{
    if (leds->excused)
        return;
    leds->violations++;
    leds->last_violation = violation;
}

static struct led_colour colour_of(const struct leds_config *config, const uint8_t *bytes)
{
    static const struct {
        uint8_t red, green, blue;
    } offsets[] = {[LEDS_GRB] = {1, 0, 2}, [LEDS_RGB] = {0, 1, 2}, [LEDS_BRG] = {1, 2, 0},
                   [LEDS_RBG] = {0, 2, 1}, [LEDS_GBR] = {2, 0, 1}, [LEDS_BGR] = {2, 1, 0}};
    return (struct led_colour){bytes[offsets[config->order].red],
                               bytes[offsets[config->order].green],
                               bytes[offsets[config->order].blue], config->rgbw ? bytes[3] : 0};
}

static void latch(struct leds *leds)
{
    const struct wiring *wiring = &leds->config.wiring;
    uint32_t bytes_per_led = leds->config.rgbw ? 4 : 3;
    uint32_t whole_leds = leds->incoming.bits / 8 / bytes_per_led;
    for (uint16_t i = 0; i < whole_leds && i < leds_count(leds); i++) {
        struct wiring_place place = wiring_place(wiring, i);
        leds->shown[place.y * wiring->width + place.x] =
            colour_of(&leds->config, &leds->bytes[i * bytes_per_led]);
    }
    if (leds->incoming.bits % 8 != 0)
        report(leds, LEDS_PARTIAL_BYTE);
    leds->frame = leds->incoming;
    leds->frame.end = leds->fell_at;
    leds->frames++;
    leds->incoming = (struct leds_frame){0};
    leds->excused = false;
}

static void rise(struct leds *leds, uint64_t now)
{
    uint64_t low = now - leds->fell_at;
    if (low > leds->ticks.gap_max || leds->incoming.bits == 0) {
        if (low < leds->ticks.latch)
            report(leds, LEDS_AMBIGUOUS_GAP);
        if (leds->incoming.bits > 0)
            latch(leds);
        leds->incoming.start = now;
    } else {
        if (low < leds->ticks.low_min[leds->last_bit] ||
            now - leds->rose_at < leds->ticks.period_min)
            report(leds, LEDS_SHORT_LOW);
        if (low > leds->incoming.longest_gap)
            leds->incoming.longest_gap = (uint32_t)low;
    }
    leds->rose_at = now;
}

static void fall(struct leds *leds, uint64_t now)
{
    uint64_t high = now - leds->rose_at;
    bool bit = high >= leds->ticks.reads_as_one;
    if (high < (bit ? leds->ticks.one_min : leds->ticks.zero_min) ||
        high > (bit ? leds->ticks.one_max : leds->ticks.zero_max))
        report(leds, LEDS_BAD_HIGH);

    uint32_t index = leds->incoming.bits++ / 8;
    if (index < sizeof leds->bytes)
        leds->bytes[index] = (uint8_t)(leds->bytes[index] << 1 | bit);
    leds->last_bit = bit;
    leds->fell_at = now;
}

void leds_drive(struct leds *leds, uint64_t now, bool level)
{
    if (level == leds->level)
        return;
    leds->level = level;
    if (level)
        rise(leds, now);
    else
        fall(leds, now);
}

uint64_t leds_latch_time(const struct leds *leds)
{
    return leds->level || leds->incoming.bits == 0 ? 0 : leds->fell_at + leds->ticks.latch;
}

bool leds_settle(struct leds *leds, uint64_t now)
{
    uint64_t due = leds_latch_time(leds);
    if (due == 0 || now < due)
        return false;
    latch(leds);
    return true;
}

void leds_abandon_frame(struct leds *leds, uint64_t now)
{
    leds->excused = leds->level || leds->incoming.bits > 0;
    leds_drive(leds, now, false);
}

void leds_scramble(struct leds *leds, uint32_t seed)
{
    for (uint16_t i = 0; i < leds_count(leds); i++) {
        uint8_t bytes[4];
        for (unsigned channel = 0; channel < sizeof bytes; channel++)
            bytes[channel] = noise_byte(&seed);
        leds->shown[i] = colour_of(&leds->config, bytes);
    }
}

void leds_power_off(struct leds *leds, uint64_t now)
{
    __builtin_memset(leds->shown, 0, sizeof leds->shown);
    leds->incoming = (struct leds_frame){0};
    leds->level = leds->excused = false;
    leds->fell_at = now;
}

uint32_t leds_milliamps(const struct leds *leds)
{
    uint32_t sum = 0;
    for (uint16_t i = 0; i < leds_count(leds); i++) {
        struct led_colour led = leds->shown[i];
        sum += led.red + led.green + led.blue + led.white;
    }
    return (sum * LEDS_MA_PER_CHANNEL + UINT8_MAX - 1) / UINT8_MAX;
}

const char *leds_violation_text(enum leds_violation violation)
{
    static const char *const texts[] = {
        [LEDS_FINE] = "no violation",
        [LEDS_BAD_HIGH] = "a pulse is neither a zero (300 to 380 ns) nor a one (750 ns)",
        [LEDS_SHORT_LOW] = "a bit follows the last one too soon",
        [LEDS_AMBIGUOUS_GAP] = "a gap of 5 to 300 us latches some LEDs and not others",
        [LEDS_PARTIAL_BYTE] = "a frame ends inside a byte"};
    return texts[violation];
}
