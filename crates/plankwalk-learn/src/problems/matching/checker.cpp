// Judges an answer where many are right. It is called as a Testlib checker is, and needs no header:
//   checker INPUT OUTPUT ANSWER
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <set>
#include <string>
#include <utility>

void require(bool holds, const char *otherwise) {
    if (holds) return;
    std::cerr << "wrong answer " << otherwise << "\n";
    std::exit(1);
}

long long number(std::istream &output) {
    long long value;
    require(bool(output >> value), "a number is missing");
    return value;
}

void check_pairs(std::istream &input, std::istream &output, long long count);

int main(int argc, char **argv) {
    if (argc < 4) return 3;
    std::ifstream input(argv[1]), output(argv[2]), answer(argv[3]);
    long long count = number(answer);
    require(number(output) == count, "the first number is wrong");
    check_pairs(input, output, count);
    std::string more;
    require(!(output >> more), "more output follows the answer");
    std::cerr << "ok " << count << "\n";
}

