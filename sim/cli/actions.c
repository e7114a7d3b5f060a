#include "sim/cli/actions.h"

#include "sim/parts/noise.h"
#include "sim/views/picture.h"
#include <string.h>

enum { STEP_US = 1000, PRESS_US = 50000, CHATTER_US = 30000 };

#define MACHINE (actor->session->machine)
#define ACTION(name)                                                                               \
    static void name(struct actor *actor, __attribute__((unused)) const struct arguments *with)

static bool hear(void *listener, const char *line)
{
    struct actor *actor = listener;
    queue_put(&actor->heard, line, strlen(line));
    queue_put(&actor->heard, "\n", 1);
    actor->answered |= machine_ends_answer(line);
    return true;
}

static bool run(struct actor *actor, uint64_t us)
{
    actor->finished = !session_run(actor->session, us);
    return !actor->finished;
}

static void await_banner(struct actor *actor)
{
    queue_take(&actor->heard, NULL, SIZE_MAX);
    for (uint64_t us = 0; us < SECONDS(3) && queue_length(&actor->heard) == 0; us += STEP_US)
        if (!run(actor, STEP_US))
            return;
}

void actor_start(struct actor *actor, struct session *session)
{
    *actor = (struct actor){.session = session, .answered = true};
    session->listener = actor;
    session->hear = hear;
    await_banner(actor);
}

static void await_answer(struct actor *actor, uint64_t most_us)
{
    for (uint64_t us = 0; us < most_us && !actor->answered; us += STEP_US)
        if (!run(actor, STEP_US))
            return;
}

void actor_finish(struct actor *actor)
{
    await_answer(actor, SECONDS(60));
}

static void send_and_await_answer(struct actor *actor, const char *text, char end)
{
    while (machine_unsent(MACHINE) > 0 && run(actor, STEP_US)) {
    }
    queue_take(&actor->heard, NULL, SIZE_MAX);
    /* Remarks and empty lines get no answer. */
    actor->answered = end == '\n' && (text[0] == '\0' || text[0] == '#');
    machine_send(MACHINE, text, strlen(text));
    machine_send(MACHINE, &end, 1);
    await_answer(actor, SECONDS(1));
}

ACTION(wait)
{
    run(actor, with->us);
}

ACTION(type)
{
    send_and_await_answer(actor, with->text ? with->text : "", '\n');
}

ACTION(cancel)
{
    send_and_await_answer(actor, "", '\x03');
}

ACTION(expect)
{
    for (uint64_t us = 0; us < SECONDS(60); us += STEP_US) {
        for (size_t length; (length = queue_line_length(&actor->heard)) > 0;) {
            char *line = (char *)queue_front(&actor->heard);
            line[length - 1] = '\0';
            queue_take(&actor->heard, NULL, length);
            if (strcasestr(line, with->text))
                return;
        }
        if (!run(actor, STEP_US))
            break;
    }
    actor->failure = "the console did not print that";
}

ACTION(release)
{
    machine_set_contact(MACHINE, with->contact, false, actor->bounce_us);
}

ACTION(press)
{
    machine_set_contact(MACHINE, with->contact, true, actor->bounce_us);
    run(actor, with->has_time ? with->us : actor->bounce_us + PRESS_US);
    release(actor, with);
    run(actor, actor->bounce_us + PRESS_US);
}

ACTION(hold)
{
    if (with->has_time)
        press(actor, with);
    else
        machine_set_contact(MACHINE, with->contact, true, actor->bounce_us);
}

ACTION(key_on)
{
    hold(actor, &(struct arguments){.contact = CONTACT_KEY});
}

ACTION(key_off)
{
    release(actor, &(struct arguments){.contact = CONTACT_KEY});
}

ACTION(bounce)
{
    actor->bounce_us = with->us;
}

ACTION(glitch)
{
    machine_pulse_contact(MACHINE, with->contact, with->us);
    run(actor, with->us);
}

ACTION(chatter)
{
    machine_chatter(MACHINE, with->contact, with->has_time ? with->us : CHATTER_US);
}

ACTION(picture)
{
    picture_save(MACHINE, with->text);
}

ACTION(film)
{
    session_film(actor->session, with->text);
}

ACTION(stats)
{
    session_print_stats(actor->session, actor->session->output);
}

ACTION(reset)
{
    machine_reset(MACHINE);
    await_banner(actor);
}

ACTION(power_off)
{
    machine_power_off(MACHINE);
}

ACTION(power_on)
{
    if (!machine_is_powered(MACHINE)) {
        machine_power_on(MACHINE);
        await_banner(actor);
    }
}

ACTION(power_cycle)
{
    power_off(actor, with);
    power_on(actor, with);
}

ACTION(power_cut)
{
    machine_cut_power_at_write(MACHINE, with->numbers[0], (uint8_t)with->numbers[1]);
}

ACTION(hang)
{
    machine_hang(MACHINE, true);
}

ACTION(hang_deaf)
{
    machine_hang(MACHINE, false);
}

ACTION(eeprom_erase)
{
    memset(machine_eeprom(MACHINE), 0xFF, machine_eeprom_size(MACHINE));
}

ACTION(eeprom_noise)
{
    uint32_t seed = machine_config(MACHINE)->seed + (uint32_t)machine_cycle(MACHINE);
    for (size_t i = 0; i < machine_eeprom_size(MACHINE); i++)
        machine_eeprom(MACHINE)[i] = noise_byte(&seed);
}

ACTION(eeprom_set)
{
    machine_eeprom(MACHINE)[with->numbers[0]] = (uint8_t)with->numbers[1];
}

ACTION(eeprom_wear)
{
    machine_wear_out(MACHINE, (uint16_t)with->numbers[0]);
}

ACTION(unplug_oled)
{
    machine_plug_oled(MACHINE, false);
}

ACTION(plug_oled)
{
    machine_plug_oled(MACHINE, true);
}

ACTION(reset_oled)
{
    machine_reset_oled(MACHINE);
}

ACTION(scramble_oled)
{
    machine_scramble_oled(MACHINE);
}

ACTION(scramble_leds)
{
    machine_scramble_leds(MACHINE);
}

ACTION(sda_low)
{
    machine_hold_sda(MACHINE, with->number_count > 0 ? (int)with->numbers[0] : MACHINE_FOR_EVER);
}

ACTION(sda_free)
{
    machine_hold_sda(MACHINE, 0);
}

ACTION(scl_low)
{
    machine_hold_scl(MACHINE, true);
}

ACTION(scl_free)
{
    machine_hold_scl(MACHINE, false);
}

ACTION(noise)
{
    machine_send_noise(MACHINE, with->numbers[0]);
}

/* The first form whose words match is taken, so a longer one stands before its beginning. */
const struct action actions[] = {
    {"wait TIME", wait},
    {"type [TEXT]", type},
    {"cancel", cancel},
    {"expect TEXT", expect},
    {"press BUTTON [TIME]", press},
    {"hold BUTTON [TIME]", hold},
    {"release BUTTON", release},
    {"key on", key_on},
    {"key off", key_off},
    {"bounce TIME", bounce},
    {"glitch BUTTON TIME", glitch},
    {"chatter BUTTON [TIME]", chatter},
    {"picture FILE", picture},
    {"film off", film},
    {"film FILE", film},
    {"stats", stats},
    {"reset", reset},
    {"power off", power_off},
    {"power on", power_on},
    {"power cycle", power_cycle},
    {"power cut COUNT BYTE", power_cut},
    {"hang interrupts off", hang_deaf},
    {"hang interrupts on", hang},
    {"hang", hang},
    {"eeprom erase", eeprom_erase},
    {"eeprom noise", eeprom_noise},
    {"eeprom set ADDRESS BYTE", eeprom_set},
    {"eeprom wear ADDRESS", eeprom_wear},
    {"oled unplug", unplug_oled},
    {"oled plug", plug_oled},
    {"oled reset", reset_oled},
    {"oled scramble", scramble_oled},
    {"leds scramble", scramble_leds},
    {"sda low [COUNT]", sda_low},
    {"sda free", sda_free},
    {"scl low", scl_low},
    {"scl free", scl_free},
    {"noise COUNT", noise},
    {NULL, NULL},
};
