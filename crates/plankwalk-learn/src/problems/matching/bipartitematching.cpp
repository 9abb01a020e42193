void check_pairs(std::istream &input, std::istream &output, long long count) {
    long long left, right, length;
    input >> left >> right >> length;
    std::set<std::pair<long long, long long>> edges;
    while (length-- && input >> left >> right) edges.emplace(left, right);
    std::set<long long> lefts, rights;
    while (count--) {
        left = number(output);
        right = number(output);
        require(edges.count({left, right}), "a pair is not an edge");
        require(lefts.insert(left).second && rights.insert(right).second, "a vertex is in two pairs");
    }
}
