/* No quarter of a display flashes more than three times a second, at full brightness. */
#include "tests/board/flash_meter.h"
#include "tests/reference/random.h"

#include <string.h>

enum { OLED_LOOK_MS = 20, QUARTER = 25 };

static struct flash_meter meter;
static struct picture picture;
static enum display watched;
static int worst_percent;

TEST(the_meter_tells_three_flashes_from_four)
{
    for (int flashes = 3; flashes <= 4; flashes++) {
        memset(&meter, 0, sizeof meter);
        picture = (struct picture){.width = 8, .height = 1};
        for (int half = 0; half < 20; half++) {
            picture.pixels[0].green = half % 2 * 40; /* Just over a tenth of white. */
            picture.pixels[1].red = half % 2 * 20;   /* Too dim to count, were it not red. */
            picture.pixels[2].green = half % 2 * 30;
            flash_meter_add(&meter, &picture, half * (MS(501) / flashes));
        }
        assert_int_equal(meter.worst_percent, flashes == 3 ? 0 : 25);
    }
}

static void look(void *context, const struct leds *leds)
{
    (void)context, (void)leds;
    picture_take(&picture, watched);
    flash_meter_add(&meter, &picture, machine_us(machine));
}

static void watch_for(unsigned ms)
{
    if (watched == ON_LEDS)
        run(MS(ms));
    for (unsigned gone = 0; watched == ON_OLED && gone < ms; gone += OLED_LOOK_MS) {
        run(MS(OLED_LOOK_MS));
        look(NULL, NULL);
    }
}

static void begin(const char *command)
{
    run(MS(500));
    tell("%s", command);
    run(MS(100));
    memset(&meter, 0, sizeof meter);
}

static void judge(const char *command, const char *buttons)
{
    if (meter.worst_percent >= QUARTER)
        print_error("%d%% of %dx%d flashed in `%s`, pressing [%s]\n", meter.worst_percent,
                    picture.width, picture.height, command, buttons);
    worst_percent = meter.worst_percent > worst_percent ? meter.worst_percent : worst_percent;
}

static void watch_demos(void)
{
    static const char *const demos[] = {"show hanoi 1", "show hanoi 4",  "show cindy 1",
                                        "show cindy 2", "show queens 4", "show temple"};
    for (size_t i = 0; i < sizeof demos / sizeof demos[0]; i++) {
        begin(demos[i]);
        watch_for(4500);
        judge(demos[i], "");
    }
}

/* Ten presses a second: the patterns that change the most, and then any button at all. */
static void watch_mashing(void)
{
    static const char *const rows[][2] = {
        {"play hanoi 1", "A"},
        {"play hanoi 2", "ACCA"},
        {"play hanoi 3", "BH"},
        {"play cindy 1", "CB"},
        {"play cindy 2", "CB"},
        {"play cindy 2", "AB"},
        {"play cindy GR_RG", "CB"},
        {"play queens 4", "B"},
        {"play queens 4", "AC"},
        {"play cindy 2", "N"},
        {"show cindy 2", "N"},
        {"show cindy 2", "H"},
        {"test", "C"},
        {"play cindy 2", "?"},
        {"show queens 4", "?"},
    };
    uint64_t seed = 4;
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        const char *buttons = rows[i][1];
        begin(rows[i][0]);
        for (size_t presses = 0; presses < 20; presses++) {
            const char *names = "ABCHN", *name = strchr(names, buttons[presses % strlen(buttons)]);
            machine_pulse_contact(machine, name ? name - names : random_below(&seed, 5), MS(50));
            watch_for(100);
        }
        judge(rows[i][0], buttons);
    }
}

static void watch_each_display(void (*watch)(void))
{
    static const unsigned shapes[][2] = {{60, 1}, {8, 8}, {32, 8}, {0, 1}};
    worst_percent = 0;
    for (size_t i = 0; i < sizeof shapes / sizeof shapes[0]; i++) {
        struct machine_config config = hardware(shapes[i][0], shapes[i][1]);
        watched = shapes[i][0] == 0 ? ON_OLED : ON_LEDS;
        config.oled.chip = watched == ON_OLED ? OLED_SSD1306 : OLED_NONE;
        rig_start(config);
        set_current_cap(60000);
        tell("set brightness 100");
        tell("set speed 10");
        machine_set_hooks(machine, &(struct machine_hooks){.frame = look});
        watch();
    }
    print_message("At most %d%% of a display flashed.\n", worst_percent);
    assert_true(worst_percent < QUARTER);
}

TEST(demos_keep_the_limit_at_top_speed)
{
    watch_each_display(watch_demos);
}

TEST(play_keeps_the_limit_under_button_mashing)
{
    watch_each_display(watch_mashing);
}

int main(int argc, char **argv)
{
    struct CMUnitTest tests[] = {
        PORTABLE(the_meter_tells_three_flashes_from_four),
        PORTABLE(demos_keep_the_limit_at_top_speed),
        PORTABLE(play_keeps_the_limit_under_button_mashing),
    };
    return RUN_ON_BOARD(tests);
}
