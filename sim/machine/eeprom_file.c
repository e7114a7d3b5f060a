/* Keeps the EEPROM in a file of raw bytes, as avrdude's `-U eeprom:r:FILE:r` writes it. */
#include "sim/machine/internal.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

bool machine_load_eeprom(struct machine *m, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return fail("%s: %s", path, strerror(errno));
    uint8_t bytes[EEPROM_MAX_BYTES + 1];
    memset(bytes, 0xFF, sizeof bytes);
    size_t count = fread(bytes, 1, sizeof bytes, file);
    int error = ferror(file) ? errno : 0;
    fclose(file);
    if (error)
        return fail("%s: %s", path, strerror(error));
    /* Anything else is some other file, which saving would destroy. */
    if (count != 0 && count != machine_eeprom_size(m))
        return fail("%s: not the size of the %s's EEPROM, %zu bytes", path, m->config.board->name,
                    machine_eeprom_size(m));
    memcpy(machine_eeprom(m), bytes, machine_eeprom_size(m));
    return true;
}

/* By way of a new file, so that a failure leaves the old one whole. */
bool machine_save_eeprom(const struct machine *m, const char *path)
{
    char draft[PATH_MAX];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "wb");
    if (!file)
        return fail("%s: %s", path, strerror(errno));
    bool written = fwrite(m->eeprom.unit->eeprom, machine_eeprom_size(m), 1, file) == 1;
    if (fclose(file) == 0 && written && rename(draft, path) == 0)
        return true;
    fail("%s: %s", path, strerror(errno));
    remove(draft);
    return false;
}
