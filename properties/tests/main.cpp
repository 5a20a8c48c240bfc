#include "properties/problems.hpp"

int main(int argc, char** argv) { return crosscheck::test_main(argc, argv, built_in_problems()); }
