#include "syntax/tree.hpp"

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "support/languages.hpp"
#include "syntax/phrase.hpp"
#include "syntax/scopes.hpp"

namespace puri::syntax {
namespace {

using testing::grammar_of;

const Node& node_with(const Tree& tree, std::string_view text, Role wanted) {
  for (const Node& node : tree.nodes()) {
    if (node.text == text && node.role == wanted) return node;
  }
  throw std::runtime_error("no such node: " + std::string(text));
}

TEST(SyntaxTrees, HaveOneShapeInEveryLanguage) {
  const std::string body = "{ while (a[i] <= n) { /* note */ s += f(i); } }";
  const std::pair<const char*, std::string> sources[] = {
      {"a.py", "while a[i] <= n:  # note\n    s += f(i)\n"},
      {"a.c", "int main() " + body},
      {"a.cpp", "int main() " + body},
      {"A.java", "class A { void main() " + body + " }"}};
  for (const auto& [file, code] : sources) {
    const Tree tree(code, grammar_of(file));
    const Node& test = node_with(tree, "a[i] <= n", Role::comparison);
    EXPECT_EQ(test["operator"].text, "<=") << code;
    EXPECT_EQ(test["left"]["object"].text, "a") << code;
    EXPECT_EQ(test["left"]["index"].text, "i") << code;
    const Node& step = test.statement()["body"].part(0).part(0);
    EXPECT_TRUE(test.statement().is(Role::loop) && step.is(Role::assignment)) << code;
    EXPECT_EQ(callee(step["right"]).text, "f") << code;
    EXPECT_FALSE(step["nothing"]["at all"].parent().next());
  }
}

TEST(SyntaxTrees, SeeALoopInAMacroThatOpensOne) {
  for (const char* file : {"a.c", "a.cpp"}) {
    const Tree tree(
        "#define FOR(i, a, b) for (int i = a; i < b; i++)\r\n"
        "#  define rep(i,n) FOR(i, 0, n)  // from 0\n"
        "#define show(x) for (;;) f(x);\n"
        "int main() { rep (i, n - 1) FOR(j, 1, m) { show(j); } }",
        grammar_of(file));
    const Node& outer = node_with(tree, "n - 1", Role::arithmetic).parent();
    EXPECT_TRUE(outer.is(Role::loop) && outer["body"].is(Role::loop));
    EXPECT_EQ(outer["name"].text, "i");
    EXPECT_EQ(outer["body"]["body"].text, "{ show(j); }");
    EXPECT_TRUE(outer["body"]["body"].part(0).is(Role::simple));
    EXPECT_FALSE(tree.root().is_guessed);
  }
}

TEST(SyntaxTrees, StopAtADepthThatAWalkCanBear) {
  const Tree tree("x = " + repeat("(", 20'000) + "1" + repeat(")", 20'000), grammar_of("a.py"));
  EXPECT_LT(tree.root().subtree().size(), 4 * deepest_node);
}

TEST(Phrases, GetTheBracketsThatTheirLanguageNeeds) {
  const auto masked = [](const char* file) {
    return joined(joined({"a"}, "&", {"b"}, grammar_of(file)), "==", {"0"}, grammar_of(file)).text;
  };
  EXPECT_EQ(masked("a.py"), "a & b == 0");
  EXPECT_EQ(masked("a.c"), "(a & b) == 0");
  EXPECT_EQ(
      joined({"a"}, "-", joined({"b"}, "-", {"c"}, grammar_of("a.c")), grammar_of("a.c")).text,
      "a - (b - c)");
}

Words names_at(const Tree& tree, std::string_view text) {
  const Scopes scopes(tree);
  Words names;
  for (const Variable* variable : scopes.visible_at(node_with(tree, text, Role::integer)))
    names.push_back(variable->name->str());
  return names;
}

TEST(Scopes, ShowWhatHasAValueAtThatPlace) {
  using ::testing::UnorderedElementsAre;
  const Tree python("a = 1\ndef f(p):\n    q = 2\n    return [k + 7 for k in p]\nb = 8\n",
                    grammar_of("a.py"));
  EXPECT_THAT(names_at(python, "7"), UnorderedElementsAre("a", "b", "p", "q", "k"));
  EXPECT_THAT(names_at(python, "8"), UnorderedElementsAre("a"));
  const Tree cpp(
      "int g[9][9]; int f(int p) { for (int i = 0;;) { int x; } int y; return 7; int z; }",
      grammar_of("a.cpp"));
  EXPECT_THAT(names_at(cpp, "7"), UnorderedElementsAre("g", "p", "y"));
  EXPECT_EQ(Scopes(cpp).all().front().sort.depth, 2);
}

}  // namespace
}  // namespace puri::syntax
