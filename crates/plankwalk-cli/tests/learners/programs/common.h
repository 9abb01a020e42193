/* Learners' programs for the tests of `stress`. Each is right as it stands, and shares no code
 * with plankwalk. A macro given with -D turns on one mistake. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Checks a guarantee of the statement. A breach leaves a file for the test to find. */
static void require(int holds) {
    if (holds) return;
    fclose(fopen("illegal-input", "w"));
    exit(3);
}

static int read_number(int least, int most) {
    int number;
    require(scanf("%d", &number) == 1 && least <= number && number <= most);
    return number;
}

static void read_row(char *row, int cols, const char *symbols) {
    require(scanf("%s", row) == 1 && (int)strlen(row) == cols && (int)strspn(row, symbols) == cols);
}

static void print_answer(long long answer) {
#ifdef WRONG_FROM_FIVE
    answer += answer >= 5;
#endif
    printf("%lld\n", answer);
}
