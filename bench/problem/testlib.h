// A stand-in for the few calls of testlib that this problem makes. The real header is far larger,
// so the benchmark uses that one when it is given.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <random>
#include <string>

struct Random {
  std::mt19937_64 engine;

  int next(int low, int high) { return std::uniform_int_distribution<int>(low, high)(engine); }
};

struct Input {
  static void require(bool holds) {
    if (!holds) std::exit(3);
  }
  static int readInt(int low, int high, const std::string& /*name*/) {
    int number = 0;
    require(std::cin >> std::noskipws >> number && low <= number && number <= high);
    return number;
  }
  static void readSpace() { require(std::cin.get() == ' '); }
  static void readEoln() { require(std::cin.get() == '\n'); }
  static void readEof() { require(std::cin.get() == EOF); }
};

inline Random rnd;
inline Input inf;

inline void registerGen(int /*argc*/, char** argv, int /*version*/) {
  rnd.engine.seed(std::stoull(argv[1]));
}

inline void registerValidation(int /*argc*/, char** /*argv*/) {}
