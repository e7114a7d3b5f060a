/* The buttons and the key switch. Each closes to ground. */
#include "sim/machine/internal.h"

enum { LONGEST_BOUNCE_US = 1500, PRESS_US = 50000 };

static void set_closed(struct machine *m, enum contact contact, bool closed)
{
    m->contacts[contact].closed = closed;
    report_edge(m, contact, m->avr->cycle, !closed);
}

void flutter_contact(struct machine *m, enum contact contact)
{
    const struct contact_state *state = &m->contacts[contact];
    uint64_t now = m->avr->cycle, next = NEVER;
    if (now >= state->settles_at) {
        set_closed(m, contact, state->settles_closed);
    } else {
        set_closed(m, contact, !state->closed);
        next = now + cycles_in(m, 1 + random_below(m, (uint32_t)state->longest_flutter));
        next = next < state->settles_at ? next : state->settles_at;
    }
    schedule(m, EVENT_CONTACT + contact, next);
}

void machine_set_contact(struct machine *m, enum contact contact, bool closed, uint64_t bounce_us)
{
    struct contact_state *state = &m->contacts[contact];
    state->settles_closed = closed;
    state->settles_at = m->avr->cycle + cycles_in(m, bounce_us);
    state->longest_flutter = LONGEST_BOUNCE_US;
    flutter_contact(m, contact);
}

void machine_pulse_contact(struct machine *m, enum contact contact, uint64_t us)
{
    m->contacts[contact] = (struct contact_state){.settles_at = m->avr->cycle + cycles_in(m, us)};
    set_closed(m, contact, true);
    schedule(m, EVENT_CONTACT + contact, m->contacts[contact].settles_at);
}

void machine_chatter(struct machine *m, enum contact contact, uint64_t longest_us)
{
    m->contacts[contact].settles_at = NEVER;
    m->contacts[contact].longest_flutter = longest_us;
    flutter_contact(m, contact);
}

void machine_press(struct machine *m, enum contact contact)
{
    machine_pulse_contact(m, contact, PRESS_US);
    machine_run(m, 2 * PRESS_US);
}

bool machine_contact_is_closed(const struct machine *m, enum contact contact)
{
    return m->contacts[contact].closed;
}
