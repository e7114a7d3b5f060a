/* What hangs on the board's outputs: the LEDs, the OLED and the piezo. */
#include "sim/machine/internal.h"

static void report_leds(struct machine *m)
{
    if (m->led_violations_seen != m->leds.violations) {
        m->led_violations_seen = m->leds.violations;
        report_violation(m, "LEDs: %s", leds_violation_text(m->leds.last_violation));
    }
    if (m->led_frames_seen != m->leds.frames) {
        m->led_frames_seen = m->leds.frames;
        uint32_t milliamps = leds_milliamps(&m->leds);
        if (milliamps > m->stats.peak_milliamps)
            m->stats.peak_milliamps = milliamps;
        if (m->hooks.frame)
            m->hooks.frame(m->hooks.context, &m->leds);
    }
}

void drive_leds(struct machine *m, bool level)
{
    report_edge(m, WIRE_LEDS, m->avr->cycle, level);
    leds_drive(&m->leds, m->avr->cycle, level);
    uint64_t latch_time = leds_latch_time(&m->leds);
    schedule(m, EVENT_LEDS_LATCH, latch_time ? latch_time : NEVER);
    report_leds(m);
}

void latch_leds(struct machine *m)
{
    leds_settle(&m->leds, m->avr->cycle);
    report_leds(m);
}

static bool has_new_frame(struct machine *m, void *frames_before)
{
    return m->leds.frames != *(const uint32_t *)frames_before;
}

bool machine_next_frame(struct machine *m, uint64_t timeout_us)
{
    uint32_t frames = m->leds.frames;
    return machine_run_until(m, has_new_frame, &frames, timeout_us);
}

const struct leds *machine_leds(const struct machine *m)
{
    return &m->leds;
}

void machine_scramble_leds(struct machine *m)
{
    if (m->powered)
        leds_scramble(&m->leds, random_below(m, UINT32_MAX));
}

const struct oled *machine_oled(const struct machine *m)
{
    return &m->oled;
}

bool machine_oled_pixel(const struct machine *m, uint8_t x, uint8_t y)
{
    return oled_pixel(&m->oled, m->avr->cycle, x, y);
}

void machine_plug_oled(struct machine *m, bool plugged)
{
    if (!plugged)
        oled_power_off(&m->oled);
    else if (!m->oled_plugged && m->powered)
        oled_power_on(&m->oled, m->avr->cycle, random_below(m, UINT32_MAX));
    m->oled_plugged = plugged && m->config.oled.chip != OLED_NONE;
    twi_notice_lines(m);
}

void machine_reset_oled(struct machine *m)
{
    oled_reset(&m->oled);
}

void machine_scramble_oled(struct machine *m)
{
    oled_scramble(&m->oled, random_below(m, UINT32_MAX));
}

static void set_tone(struct machine *m, uint32_t hz)
{
    /* An edge may be seen an instruction late, so a pitch within 2% is the same pitch. */
    if (hz * 50 >= m->tone_hz * 49 && hz * 50 <= m->tone_hz * 51)
        return;
    m->stats.tones += hz != 0;
    m->tone_hz = hz;
    if (m->hooks.tone)
        m->hooks.tone(m->hooks.context, hz);
}

void toggle_piezo(struct machine *m)
{
    enum { LONGEST_HALF_WAVE_US = 10000 };
    uint64_t now = m->avr->cycle, half_wave = now - m->piezo_toggled_at;
    if (m->due[EVENT_SILENCE] != NEVER && half_wave > 0)
        set_tone(m, (uint32_t)((m->config.board->cpu_hz + half_wave) / (2 * half_wave)));
    m->piezo_toggled_at = now;
    m->piezo_level = !m->piezo_level;
    report_edge(m, WIRE_PIEZO, now, m->piezo_level);
    schedule(m, EVENT_SILENCE, now + cycles_in(m, LONGEST_HALF_WAVE_US));
}

void silence_piezo(struct machine *m)
{
    set_tone(m, 0);
    m->piezo_level = false;
    report_edge(m, WIRE_PIEZO, m->avr->cycle, false);
}

uint32_t machine_tone_hz(const struct machine *m)
{
    return m->tone_hz;
}
