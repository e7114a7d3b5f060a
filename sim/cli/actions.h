/* What a script can do. */
#pragma once
#include "sim/cli/session.h"

struct arguments {
    enum contact contact;
    uint64_t us;
    uint32_t numbers[2];
    unsigned number_count;
    bool has_time;
    char *text;
};

struct actor {
    struct session *session;
    uint64_t bounce_us;
    struct queue heard; /* Lines that `expect` has not yet passed, each ending in a line feed. */
    bool answered;
    bool finished;       /* The session has ended. */
    const char *failure; /* Why the last action failed, or NULL. */
};

/* A form is its words in lower case, and then its arguments: BUTTON, TIME, COUNT, ADDRESS, BYTE,
 * FILE or TEXT. One in brackets may be left out. */
struct action {
    const char *form;
    void (*act)(struct actor *actor, const struct arguments *arguments);
};

/* Ends with a NULL form. */
extern const struct action actions[];

/* Starts listening to the session, and runs until the board is ready for input. */
void actor_start(struct actor *actor, struct session *session);

/* Waits up to 60 s for an answer that is still running. */
void actor_finish(struct actor *actor);
