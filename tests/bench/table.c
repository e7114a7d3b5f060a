#include "tests/bench/table.h"
#include <stdio.h>

enum { WHAT_WIDTH = 52, FIGURE_WIDTH = 10 };

static unsigned targets, missed;

void table_section(const char *title)
{
    static const char *const headings[] = {"ours", "peer", "ratio", "target", "limit"};
    printf("\n%-*s", WHAT_WIDTH, title);
    for (size_t i = 0; i < sizeof headings / sizeof *headings; i++)
        printf("%*s", FIGURE_WIDTH, headings[i]);
    putchar('\n');
}

static void print_figure(double figure, int decimals)
{
    if (figure == 0)
        printf("%*s", FIGURE_WIDTH, "-");
    else
        printf("%*.*f", FIGURE_WIDTH, decimals, figure);
}

void table_row(struct table_row row)
{
    double ratio = 0;
    if (row.ours != 0 && row.peer != 0)
        ratio = row.more_is_better ? row.ours / row.peer : row.peer / row.ours;
    bool met = row.more_is_better ? row.ours >= row.target : row.ours <= row.target;
    bool miss = row.target != 0 && !met;
    targets += row.target != 0;
    missed += miss;

    printf("  %-*s%*.*f", WHAT_WIDTH - 2, row.what, FIGURE_WIDTH, row.decimals, row.ours);
    print_figure(row.peer, row.decimals);
    print_figure(ratio, 2);
    print_figure(row.target, row.decimals);
    print_figure(row.limit, row.decimals);
    puts(miss ? "  missed" : "");
    fflush(stdout);
}

void table_end(void)
{
    printf(
        "\n%u of %u targets met, on a simulated Uno. A ratio above 1 means that ours is ahead.\n",
        targets - missed, targets);
}
