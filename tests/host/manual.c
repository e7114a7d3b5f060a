#include "tests/host/manual.h"

#include "tests/host/rig.h"

enum { MOST_SETTINGS = 32 };

const char *manual_text(void)
{
    static char *text;
    if (text == NULL) {
        FILE *file = fopen("docs/console.md", "r");
        size_t room = 0;
        EXPECT(file != NULL && getdelim(&text, &room, '\0', file) > 0, "no docs/console.md here");
        fclose(file);
    }
    return text;
}

const char *manual_table(const char *heading)
{
    const char *section = strstr(manual_text(), format("\n%s\n", heading));
    EXPECT(section != NULL, "the manual has no heading %s", heading);
    const char *rows = strchr(strstr(section, "\n|---") + 1, '\n') + 1;
    return keep(strndup(rows, strstr(rows, "\n\n") + 1 - rows));
}

static void read_setting(struct manual_setting *setting, const char *row)
{
    char values[128];
    EXPECT(sscanf(row, "| `%15[^`]` | %127[^|]| `%15[^`]`", setting->name, values,
                  setting->factory) == 3,
           "cannot read the manual's row %.40s", row);
    for (char *rest = values, *value; (value = strsep(&rest, ",")) != NULL;) {
        if (sscanf(value, " `%15[^`]`", setting->words[setting->word_count]) == 1) {
            setting->word_count++;
        } else {
            sscanf(value, "%u to %u", &setting->least, &setting->most);
        }
    }
}

const struct manual_setting *manual_settings(size_t *count)
{
    static struct manual_setting settings[MOST_SETTINGS];
    static size_t found;
    if (found == 0) {
        for (const char *row = manual_table("## Settings"); *row; row = strchr(row, '\n') + 1) {
            read_setting(&settings[found++], row);
        }
    }
    *count = found;
    return settings;
}
