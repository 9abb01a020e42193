// What any program costs to start: reads two numbers and prints their sum.
#include <stdio.h>

int main(void) {
    int first, second;
    if (scanf("%d %d", &first, &second) != 2) return 2;
    printf("%d\n", first + second);
    return 0;
}
