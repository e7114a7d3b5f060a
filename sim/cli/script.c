#include "sim/cli/script.h"

#include "sim/cli/actions.h"
#include "sim/cli/die.h"
#include "sim/cli/values.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SPACE " \t\r\n"

enum { MOST_COUNT = 10000000 };

struct step {
    const struct action *action;
    struct arguments arguments;
    unsigned line_number;
};

struct reader {
    const char *name;
    unsigned line_number;
    uint32_t last_address;
};

static NORETURN void refuse(const struct reader *reader, const char *found, const char *expected)
{
    die(EXIT_USAGE, "%s, line %u: expected %s, but found %s%.40s%s", reader->name,
        reader->line_number, expected, *found ? "`" : "nothing", found, *found ? "`" : "");
}

static const char *after_word(const char *text)
{
    text += strcspn(text, SPACE);
    return text + strspn(text, SPACE);
}

static bool begin_alike(const char *a, const char *b)
{
    size_t length = strcspn(a, SPACE);
    return length == strcspn(b, SPACE) && strncasecmp(a, b, length) == 0;
}

/* Takes the form's fixed words from both, if the line has them all. */
static bool take_words(const char **form, const char **line)
{
    const char *wanted = *form, *rest = *line;
    for (; islower((unsigned char)*wanted); wanted = after_word(wanted), rest = after_word(rest))
        if (!begin_alike(wanted, rest))
            return false;
    *form = wanted;
    *line = rest;
    return true;
}

static void parse_argument(const struct reader *reader, const char *kind, const char *word,
                           struct arguments *arguments)
{
    if (*kind == 'B' && kind[1] == 'U') {
        int contact = parse_choice(word, "a|b|c|hint|next|key");
        if (contact < 0)
            refuse(reader, word, "a button: a, b, c, hint, next or key");
        arguments->contact = (enum contact)contact;
        return;
    }
    uint32_t least = *kind == 'C';
    uint32_t most = *kind == 'C' ? MOST_COUNT : *kind == 'A' ? reader->last_address : UINT8_MAX;
    char expected[64];
    snprintf(expected, sizeof expected, "a number from %u to %u", least, most);
    if (!parse_number(word, least, most, &arguments->numbers[arguments->number_count++]))
        refuse(reader, word, expected);
}

/* Takes an argument that runs to the end of the line, if `kind` is one. */
static bool parse_rest(const struct reader *reader, const char *kind, const char *rest,
                       struct arguments *arguments)
{
    if (strncmp(kind, "TIME", 4) == 0) {
        arguments->has_time = true;
        if (!parse_duration(rest, &arguments->us))
            refuse(reader, rest, DURATION_FORM);
    } else if (strncmp(kind, "TEXT", 4) == 0 || strncmp(kind, "FILE", 4) == 0) {
        if (*rest == '\0')
            refuse(reader, rest, *kind == 'F' ? "a file's name" : "some text");
        arguments->text = strdup(rest);
    } else {
        return false;
    }
    return true;
}

static void parse_arguments(const struct reader *reader, const char *form, const char *rest,
                            struct arguments *arguments)
{
    for (; *form != '\0' && (*form != '[' || *rest != '\0'); form = after_word(form)) {
        const char *kind = form + (*form == '[');
        if (parse_rest(reader, kind, rest, arguments))
            return;
        char word[64];
        snprintf(word, sizeof word, "%.*s", (int)strcspn(rest, SPACE), rest);
        parse_argument(reader, kind, word, arguments);
        rest = after_word(rest);
    }
    if (*rest != '\0')
        refuse(reader, rest, "the end of the line");
}

/* Lists the forms that begin as the line does, or else the first word of each. */
static NORETURN void refuse_action(const struct reader *reader, const char *line)
{
    bool is_known = false;
    for (const struct action *action = actions; action->form; action++)
        is_known |= begin_alike(action->form, line);

    char expected[512] = "one of";
    for (const struct action *action = actions; action->form; action++) {
        const char *form = action->form;
        bool is_new = action == actions || !begin_alike(form, action[-1].form);
        size_t used = strlen(expected);
        if (is_known ? begin_alike(form, line) : is_new)
            snprintf(expected + used, sizeof expected - used, " `%.*s`",
                     (int)strcspn(form, is_known ? "" : " "), form);
    }
    refuse(reader, line, expected);
}

static struct step parse_step(const struct reader *reader, const char *line)
{
    for (const struct action *action = actions; action->form; action++) {
        const char *form = action->form;
        if (take_words(&form, &line)) {
            struct step step = {.action = action, .line_number = reader->line_number};
            parse_arguments(reader, form, line, &step.arguments);
            return step;
        }
    }
    refuse_action(reader, line);
}

/* Ends the first line of *text, at its LF, CR or both, and moves *text past it. */
static const char *take_line(char **text)
{
    char *line = *text, *end = line + strcspn(line, "\r\n");
    *text = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
    while (end > line && isspace((unsigned char)end[-1]))
        end--;
    *end = '\0';
    return line + strspn(line, BYTE_ORDER_MARK SPACE);
}

static void read_steps(struct reader *reader, FILE *file, struct queue *steps)
{
    char *text = NULL;
    size_t size = 0;
    ssize_t length = getdelim(&text, &size, '\0', file);
    if (ferror(file))
        die_of_errno(reader->name);
    if (length > 0 && text[length - 1] == '\0')
        die(EXIT_USAGE, "%s is not plain text; save it as UTF-8", reader->name);

    for (char *rest = text; length > 0 && *rest != '\0';) {
        reader->line_number++;
        const char *line = take_line(&rest);
        if (*line != '\0' && *line != '#') {
            struct step step = parse_step(reader, line);
            queue_put(steps, &step, sizeof step);
        }
    }
    free(text);
    if (queue_length(steps) == 0)
        die(EXIT_USAGE, "%s holds no action", reader->name);
}

void script_run(struct session *session, const char *path)
{
    bool is_stdin = strcmp(path, "-") == 0;
    FILE *file = is_stdin ? stdin : fopen(path, "r");
    if (!file)
        die_of_errno(path);
    struct reader reader = {.name = is_stdin ? "standard input" : path,
                            .last_address = (uint32_t)machine_eeprom_size(session->machine) - 1};
    struct queue steps = {0};
    read_steps(&reader, file, &steps);
    fclose(file);

    struct actor actor;
    actor_start(&actor, session);
    for (struct step step; queue_take(&steps, &step, sizeof step) > 0; free(step.arguments.text)) {
        if (!actor.finished)
            step.action->act(&actor, &step.arguments);
        else if (strstr(step.action->form, "expect") == step.action->form)
            actor.failure = "the run ended before this was checked";
        if (actor.failure)
            die(EXIT_FAILURE, "%s, line %u: %s", reader.name, step.line_number, actor.failure);
    }
    actor_finish(&actor);
    session->hear = NULL;
    session->listener = NULL;
    queue_free(&steps);
    queue_free(&actor.heard);
}
