/* Maps a text grid into memory: a line "R C", then R rows of C symbols. '.' is open. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

typedef struct {
    size_t rows, cols;
    const char *cells; /* row r starts at cells + r * (cols + 1) */
} TextGrid;

static TextGrid map_text_grid(int argc, char **argv) {
    struct stat status;
    int file = argc == 2 ? open(argv[1], O_RDONLY) : -1;
    if (file < 0 || fstat(file, &status) != 0) {
        fprintf(stderr, "usage: %s FILE\n", argv[0]);
        exit(2);
    }
    char *text = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    if (text == MAP_FAILED) {
        perror(argv[1]);
        exit(2);
    }
    TextGrid grid;
    char *end;
    grid.rows = strtoul(text, &end, 10);
    grid.cols = strtoul(end, &end, 10);
    grid.cells = end + 1;
    if (!grid.rows || !grid.cols ||
        grid.cells + grid.rows * (grid.cols + 1) - 1 > text + status.st_size) {
        fprintf(stderr, "%s is not a grid of the size that it states\n", argv[1]);
        exit(2);
    }
    return grid;
}
