/* EEPROM wear, against the 100,000 writes that a cell is rated for. */
#pragma once
#include "tests/board/rig.h"
#include "tests/host/stored.h"

enum { TEN_YEARS_SECONDS = 315569520 };

static inline uint32_t most_writes_to_a_cell(void)
{
    const uint32_t *wear = machine_eeprom_wear(machine);
    uint32_t most = 0;
    for (size_t cell = 0; cell < machine_eeprom_size(machine); cell++)
        most = wear[cell] > most ? wear[cell] : most;
    return most;
}
