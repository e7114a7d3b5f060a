#include "hal/piezo.h"

#include "hal/host/fake.h"

void piezo_sound(uint8_t pitch)
{
    fake.piezo.pitch = pitch;
    fake.piezo.notes += pitch != PIEZO_SILENT;
}
