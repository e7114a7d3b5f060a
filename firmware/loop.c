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
    /* The console comes first, because input has queued up during the display's last step. */
    bool busy = console_poll(display_is_mid_frame());
    exhibit_poll();
    store_poll();
    busy |= display_poll();
    if (!busy) {
        system_sleep();
    }
}
