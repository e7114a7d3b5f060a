#include "firmware/loop.h"

#include "firmware/console/console.h"
#include "firmware/display/display.h"
#include "firmware/exhibit/exhibit.h"
#include "firmware/store/store.h"
#include "hal/system.h"

void loop_start(void)
{
    system_start();
    store_start();
    console_start();
    exhibit_start();
}

void loop_turn(void)
{
    system_feed_watchdog();
    exhibit_poll();
    bool busy = console_poll();
    store_poll();
    display_poll();
    if (!busy) {
        system_sleep();
    }
}
