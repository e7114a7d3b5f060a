#include "tests/soak/soak.h"

#include <stdio.h>
#include <string.h>

static void cut_power(void)
{
    power_cycle();
    ledger.power_cuts++;
}

/* The settings must come back as they were or as they were to be. */
static void cut_power_in_a_save(void)
{
    char line[32];
    unsigned was = (unsigned)number_field(&ledger.settings, "set speed");
    unsigned wanted = (was + chance(9)) % 10 + 1;
    sprintf(line, "set speed %u", wanted);
    machine_cut_power_at_write(machine, 1 + chance(20), (uint8_t)chance(256));
    uint32_t wear_before[SLOT_COUNT * SLOT_BYTES];
    memcpy(wear_before, machine_eeprom_wear(machine), sizeof wear_before);
    machine_type(machine, line);
    bool was_cut = machine_run(machine, SECONDS(2));
    machine_cut_power_at_write(machine, 0, 0);
    cut_power();
    ledger.extra_saves++;
    for (unsigned cell = 0; was_cut && cell < SLOT_COUNT * SLOT_BYTES; cell++) {
        if (machine_eeprom_wear(machine)[cell] != wear_before[cell]) {
            ledger.saves_cut_short[cell / SLOT_BYTES]++;
            break;
        }
    }

    struct answer now = keep_answer("get");
    bool is_new = number_field(&now, "set speed") == wanted;
    assert_true(is_new || was_cut);
    if (is_new) {
        char *speed = strstr(ledger.settings.text, "set speed ");
        struct answer rest;
        strcpy(rest.text, strchr(speed, '\n'));
        strcpy(stpcpy(speed, line), rest.text);
    }
}

static void open_serial_port(void)
{
    machine_reset(machine);
    await_start();
    ledger.restarts++;
}

static void hang(void)
{
    hang_and_recover(!board->watchdog_resets || chance(2));
    ledger.restarts++;
}

static void carry_on_without_oled(void)
{
    run(MS(chance(3000)));
    check_displays(false);
}

static void unplug_oled(void)
{
    machine_plug_oled(machine, false);
    carry_on_without_oled();
    machine_plug_oled(machine, true);
}

static void reset_oled(void)
{
    machine_reset_oled(machine);
}

static void scramble_displays(void)
{
    machine_scramble_oled(machine);
    machine_scramble_leds(machine);
}

static void hold_sda_for_some_clocks(void)
{
    machine_hold_sda(machine, 1 + (int)chance(9));
}

static void hold_a_line(void)
{
    bool scl = chance(2);
    machine_hold_scl(machine, scl);
    machine_hold_sda(machine, scl ? 0 : MACHINE_FOR_EVER);
    carry_on_without_oled();
    machine_hold_scl(machine, false);
    machine_hold_sda(machine, 0);
}

static void make_serial_noise(void)
{
    machine_send_noise(machine, 1 + chance(30000));
    while (machine_unsent(machine) != 0)
        run(MS(100));
    machine_send(machine, "\x03", 1);
    run(MS(200));
}

static void spoil_a_contact(bool chatters)
{
    enum contact contact = chance(CONTACT_COUNT);
    if (chatters)
        machine_chatter(machine, contact, MS(10 + chance(100)));
    else
        machine_set_contact(machine, contact, true, MS(5));
    run(SECONDS(30 + number_field(&ledger.settings, "set idle") + 5));
    expect(strcmp(status("mode"), "play") != 0 && strcmp(status("mode"), "staff") != 0,
           "contact %d holds the exhibit", contact);
    machine_set_contact(machine, contact, false, MS(5));
}

static void stick_a_contact(void)
{
    spoil_a_contact(false);
}

static void loosen_a_contact(void)
{
    spoil_a_contact(true);
}

static void (*const faults[])(void) = {
    cut_power,         unplug_oled,         hang,        scramble_displays,
    make_serial_noise, cut_power_in_a_save, reset_oled,  stick_a_contact,
    open_serial_port,  loosen_a_contact,    hold_a_line, hold_sda_for_some_clocks,
};

unsigned fault_kinds(void)
{
    return sizeof faults / sizeof faults[0];
}

void inject_next_fault(void)
{
    /* It strikes at any microsecond of a demo, or of a game's last move. */
    if (chance(2))
        press(chance(CONTACT_KEY));
    run(chance(SECONDS(3)));
    faults[ledger.faults++ % fault_kinds()]();
}
