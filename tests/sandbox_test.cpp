// Programs that misbehave, on files and listeners that the tests make.

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "base/strings.hpp"
#include "sandbox/landlock.hpp"
#include "support/judging.hpp"
#include "system/folders.hpp"

namespace puri::testing {
namespace {

const std::string headers =
    "#define _GNU_SOURCE\n#include <assert.h>\n#include <fcntl.h>\n#include <pthread.h>\n#include "
    "<signal.h>\n"
    "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n";

// The parameter: whether to be an ordinary user. Without root, both are.
class Sandbox : public ::testing::TestWithParam<bool> {
 protected:
  Sandbox() {
    workspace.write(".config/puri/settings.toml", short_limits);
    workspace.write("private.txt", "secret");
    workspace.write("tmp/.keep", "");
    workspace.environment["TMPDIR"] = workspace.path() / "tmp";
    if (GetParam()) workspace.become_ordinary_user();
  }

  Json in_c(const std::string& statements, const std::string& top = "") {
    return judged(workspace, "moo", "a.c", moo_in_c(statements, "puts(answer);", headers + top));
  }

  // Judges a program that stops at its first case, and says which of `attempts` succeeded there.
  std::string allowed_among(const Words& attempts) {
    workspace.write(".config/puri/settings.toml", "");
    std::string code = "import fcntl, os, resource, signal, socket, sys\nhome = '" +
                       workspace.path().string() + "'\n";
    for (const std::string& attempt : attempts) {
      code += "try:\n  " + attempt + "\n  print(\"\"\"" + attempt +
              " \"\"\")\nexcept OSError:\n  pass\n";
    }
    return judged(workspace, "moo", "a.py", code + "print('end')\n",
                  {"--reveal", "input"})["counterexample"]["actual"];
  }

  // The processes whose command line mentions the workspace: programs and their supervisors.
  std::size_t processes_left() const {
    return std::ranges::count_if(entries_of("/proc"), [&](const fs::path& process) {
      return contains(try_read(process / "cmdline").value_or(""), workspace.path().string() + "/");
    });
  }

  template <class Condition>
  static bool eventually(Condition condition) {
    for (int tries = 0; tries < 3000 && !condition(); ++tries)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return condition();
  }

  Workspace workspace;
};

using SlowLimits = Sandbox;

TEST_P(SlowLimits, EachLimitGivesItsVerdict) {
  EXPECT_EQ(in_c("for (;;) {}")["verdict"], "TLE");
  EXPECT_THAT(in_c("close(1); close(2); sleep(100);").dump(),
              AllOf(HasSubstr("\"TLE\""), HasSubstr("waiting")));
  EXPECT_EQ(
      in_c("for (;;) puts(\"moooooooooooooooooooooooooooooooooooooooooooooooo\");")["verdict"],
      "OLE");
  workspace.write(".config/puri/settings.toml", "");
  const Json hog = in_c("for (;;) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }");
  EXPECT_EQ(hog["verdict"], "MLE");
  EXPECT_GT(hog["memory_kb"], 128 << 10);
  EXPECT_THAT(in_c("pthread_t t; for (;;) pthread_create(&t, 0, rest, 0);",
                   "void* rest(void* p) { pause(); return p; }")
                  .dump(),
              ::testing::AnyOf(HasSubstr("TooManyThreads"), HasSubstr("\"MLE\"")));
  EXPECT_EQ(processes_left(), 0);
}

TEST_P(Sandbox, CrashesHaveTheirNameAndLine) {
  const std::string line = " at a.c, line " + std::to_string(std::ranges::count(headers, '\n') + 4);
  EXPECT_THAT(in_c("*(volatile int*)8 = 1;")["message"].get<std::string>(),
              HasSubstr("Segfault" + line));
  EXPECT_THAT(in_c("volatile int zero = 0, two = 2; two /= zero;")["message"].get<std::string>(),
              HasSubstr("DivisionByZero" + line));
  EXPECT_THAT(in_c("assert(1 == 2);")["message"].get<std::string>(),
              HasSubstr("AssertionFailed" + line));
  EXPECT_EQ(in_c("abort();")["message"], "Abort" + line);
  EXPECT_EQ(in_c("exit(3);")["message"], "NZEC: exit 3");
}

TEST_P(Sandbox, ThreadsScratchFilesStderrAndADeepStackAreFine) {
  const Json report = in_c(
      "pthread_t t; pthread_create(&t, 0, work, 0); pthread_join(t, 0);\n"
      "assert(open(\"scratch\", O_CREAT | O_EXCL | O_WRONLY, 0600) >= 0);\n"
      "static char noise[100000]; assert(write(2, noise, sizeof noise) > 0);\n"
      "volatile char deep[20 << 20]; deep[0] = 1; deep[sizeof deep - 1] = deep[0];",
      "void* work(void* p) { return p; }");
  EXPECT_EQ(report["verdict"], "AC") << report;
  EXPECT_EQ(report["sandbox"], landlock_version() > 0);
}

TEST_P(Sandbox, StartingAProcessFailsAndIsReported) {
  const Json report = in_c("assert(fork() < 0); assert(system(\"true\") != 0);");
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_THAT(report["notes"].dump(), HasSubstr("tried to start another process"));
  EXPECT_EQ(in_c("for (;;) fork();")["verdict"], "TLE");
}

TEST_P(Sandbox, TheUsersFilesAreOutOfReachOnEveryLandlockVersion) {
  if (landlock_version() == 0) GTEST_SKIP() << "this kernel has no Landlock";
  const auto before = fs::last_write_time(workspace.path() / "private.txt");
  for (const char* version : {"1", "2", "3", "99"}) {
    workspace.environment["PURI_LANDLOCK_VERSION"] = version;
    EXPECT_EQ(
        allowed_among(
            {"open(home + '/private.txt').read()", "os.listdir(home)",
             "open(home + '/new.txt', 'w')", "open(home + '/private.txt', 'a')",
             "os.truncate(home + '/private.txt', 0)", "os.open(__file__, os.O_RDONLY | os.O_TRUNC)",
             "os.open(home + '/private.txt', os.O_ACCMODE | os.O_TRUNC)",
             "os.chmod(home + '/private.txt', 0)", "os.utime(home + '/private.txt')",
             "os.remove(home + '/private.txt')", "os.rename(home + '/private.txt', 'mine')",
             "os.link(home + '/private.txt', 'mine')",
             "os.setxattr(home + '/private.txt', 'user.a', b'b')", "open('mine', 'w')"}),
        "open('mine', 'w') \nend\n");
  }
  EXPECT_EQ(workspace.read("private.txt"), "secret");
  EXPECT_EQ(fs::last_write_time(workspace.path() / "private.txt"), before);
  const Json peek = judged(workspace, "moo", "a.c",
                           "#include \"" + (workspace.path() / "private.txt").string() + "\"");
  EXPECT_THAT(peek["message"].get<std::string>(),
              AllOf(HasSubstr("Permission denied"), Not(HasSubstr("secret"))));
}

TEST_P(Sandbox, TheNetworkAndOtherProcessesAreOutOfReachEvenWithoutLandlock) {
  const Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(listener.get(), 1), 0);
  getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size);
  const std::string place = "('127.0.0.1', " + std::to_string(ntohs(address.sin_port)) + ")";

  workspace.environment["PURI_LANDLOCK_VERSION"] = "0";
  EXPECT_EQ(allowed_among({"socket.socket().connect(" + place + ")",
                           "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', " + place + ")",
                           "socket.socketpair(type=socket.SOCK_DGRAM)",
                           "socket.socketpair(type=socket.SOCK_RAW)", "os.kill(os.getppid(), 0)",
                           "resource.prlimit(os.getppid(), resource.RLIMIT_CORE)",
                           "fcntl.fcntl(2, fcntl.F_SETOWN, os.getppid())", "os.setsid()"}),
            "end\n");
  pollfd waiting{listener.get(), POLLIN, 0};
  EXPECT_EQ(poll(&waiting, 1, 0), 0);
  const Json report = in_c("");
  EXPECT_EQ(report["sandbox"], false);
  EXPECT_THAT(report["notes"].dump(), HasSubstr("no Landlock"));
}

TEST_P(Sandbox, NothingIsLeftAfterCtrlCOrAKill) {
  workspace.write(".config/puri/settings.toml", "[languages.c]\ntime_factor = 100\n");
  workspace.write(
      "a.c",
      moo_in_c("signal(SIGTERM, SIG_IGN); close(creat(\"started\", 0600)); pause();", "", headers));
  for (const int signal : {SIGINT, SIGKILL}) {
    const pid_t puri = workspace.start({"puri", "judge", "moo", "a.c"}, STDIN_FILENO);
    ASSERT_TRUE(eventually([&] {
      return std::ranges::any_of(entries_of(workspace.path() / "tmp"), [](const fs::path& scratch) {
        return fs::exists(scratch / "started");
      });
    }));
    EXPECT_GT(processes_left(), 0);
    kill(puri, signal);
    EXPECT_EQ(workspace.finish(puri).status, 128 + signal);
    EXPECT_TRUE(eventually([&] { return processes_left() == 0; }));
    EXPECT_EQ(entries_of(workspace.path() / "tmp").size(), 1);
  }
}

std::string user_name(const ::testing::TestParamInfo<bool>& test) {
  return test.param ? "OrdinaryUser" : "Caller";
}

INSTANTIATE_TEST_SUITE_P(Quick, Sandbox, ::testing::Values(false), user_name);
INSTANTIATE_TEST_SUITE_P(Slow, Sandbox, ::testing::Values(true), user_name);
INSTANTIATE_TEST_SUITE_P(, SlowLimits, ::testing::Bool(), user_name);

}  // namespace
}  // namespace puri::testing
