#include "program/java.hpp"

#include <gtest/gtest.h>

namespace puri {
namespace {

TEST(Java, FindsTheClassThatHasMain) {
  const std::string main =
      "public static void main(String[] a) { Object o = Object.class; char c = '{'; }";
  EXPECT_EQ(adapt_java("class Node {} class Solution { " + main + " }").main_class, "Solution");
  EXPECT_EQ(adapt_java("class A { static class B { " + main + " } }").main_class, "A$B");
  EXPECT_EQ(adapt_java("class A { " + main + " } class Main { " + main + " }").main_class, "Main");
  EXPECT_EQ(adapt_java("/* class X { */ class A { String s = \"class Y {\\\"\"; " + main + " }")
                .main_class,
            "A");
  EXPECT_EQ(adapt_java("} class").main_class, "Main");
}

// The result goes on java's command line.
TEST(Java, TakesOnlyNamesForTheClassAndPackage) {
  EXPECT_EQ(adapt_java("class @ { void main(String a) {} }").main_class, "Main");
  EXPECT_EQ(adapt_java("package -version;").package, "");
  EXPECT_EQ(adapt_java(std::string("package a\0b;", 12)).package, "ab");
}

TEST(Java, BlanksPublicOnlyOnTopLevelTypes) {
  const JavaSource source = adapt_java("package a . b;\npublic class A { public int x; }");
  EXPECT_EQ(source.package, "a.b");
  EXPECT_EQ(source.code, "package a . b;\n       class A { public int x; }");
}

}  // namespace
}  // namespace puri
