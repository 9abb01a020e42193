void check_pairs(std::istream &input, std::istream &output, long long count) {
    long long side = number(input);
    std::set<long long> rows, cols;
    while (count--) {
        long long kind = number(output), line = number(output);
        require((kind == 1 || kind == 2) && 1 <= line && line <= side, "there is no such move");
        (kind == 1 ? rows : cols).insert(line);
    }
    for (long long row = 1; row <= side; row++) {
        for (long long col = 1; col <= side; col++) {
            char cell;
            input >> cell;
            require(cell != 'o' || rows.count(row) || cols.count(col), "a coin is left");
        }
    }
}
