#include "sandbox/seccomp.hpp"

#include <fcntl.h>
#include <linux/fs.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <memory>
#include <system_error>

#include "base/strings.hpp"
#include "system/files.hpp"

namespace puri {
namespace {

// Stands for the process's own id until `enter_filter` knows it. No real id is this large.
constexpr std::uint32_t own_pid = 0x7EADBEEF;
// libseccomp 2.5 does not know the calls from fchmodat2 on, several of which change files. Every
// C library copes with their absence.
constexpr std::uint32_t first_unknown_call = 451;

constexpr const char* refused_calls =
    "socket io_uring_setup "
    "chmod fchmod fchmodat chown fchown lchown fchownat utime utimes futimesat utimensat truncate "
    "setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr fallocate "
    "ptrace process_vm_readv process_vm_writev process_madvise pidfd_open pidfd_send_signal tkill "
    "setsid setpgid setpriority ioprio_set sched_setscheduler sched_setparam sched_setattr "
    "memfd_create shmget shmat shmctl semget semctl semop semtimedop msgget msgctl msgsnd msgrcv "
    "mq_open mq_unlink keyctl add_key request_key unshare setns mount bpf perf_event_open "
    "userfaultfd";

class Rules {
 public:
  Rules() : context_(seccomp_init(SCMP_ACT_ALLOW), seccomp_release) {
    seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
    // A tree loads sooner than a list: the kernel tries a new filter on every system call.
    seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2);
  }

  void add(std::uint32_t action, const char* calls, std::vector<scmp_arg_cmp> when = {}) {
    for (const std::string& name : words_of(calls)) {
      const int call = seccomp_syscall_resolve_name(name.c_str());
      if (call < 0) continue;  // this architecture does not have it
      check(seccomp_rule_add_array(context_.get(), action, call, when.size(), when.data()));
    }
  }

  void append_to(SyscallFilter& filter) const {
    const Descriptor file(memfd_create("filter", MFD_CLOEXEC));
    check(seccomp_export_bpf(context_.get(), file.get()));
    const std::size_t start = filter.size();
    const off_t bytes = lseek(file.get(), 0, SEEK_END);
    filter.resize(start + bytes / sizeof(sock_filter));
    check(pread(file.get(), &filter[start], bytes, 0) == bytes ? 0 : -EIO);
  }

 private:
  static void check(int result) {
    if (result < 0) throw std::system_error(-result, std::generic_category());
  }

  std::unique_ptr<void, void (*)(scmp_filter_ctx)> context_;
};

// The kernel reads only the low 32 bits of these arguments.
scmp_arg_cmp argument_is(unsigned index, std::uint32_t value, std::uint32_t mask = UINT32_MAX) {
  return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

void add_forks(Rules& rules, std::uint32_t action) {
  rules.add(action, "fork vfork");
  rules.add(action, "clone", {argument_is(0, 0, CLONE_THREAD)});
}

}  // namespace

bool has_seccomp() {
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) != 0 && errno == EFAULT;
}

SyscallFilter syscall_filter(Forks forks) {
  if (!has_seccomp()) return {};
  constexpr std::uint32_t refuse = SCMP_ACT_ERRNO(EPERM);
  Rules rules;
  rules.add(refuse, refused_calls);
  // These keep their flags in memory, out of a filter's sight. Callers fall back on the old calls.
  rules.add(SCMP_ACT_ERRNO(ENOSYS), "clone3 openat2");
  // Before its version 3, Landlock lets a file be truncated unless it is opened for writing. The
  // access mode O_ACCMODE opens it for neither reading nor writing.
  for (const std::uint32_t mode : {O_RDONLY, O_ACCMODE}) {
    rules.add(refuse, "open", {argument_is(1, O_TRUNC | mode, O_TRUNC | O_ACCMODE)});
    rules.add(refuse, "openat", {argument_is(2, O_TRUNC | mode, O_TRUNC | O_ACCMODE)});
  }
  for (const std::uint32_t command : {F_SETOWN, F_SETOWN_EX}) {
    rules.add(refuse, "fcntl", {argument_is(1, command)});
  }
  for (const std::uint64_t request : std::initializer_list<std::uint64_t>{
           TIOCSTI, FIOSETOWN, SIOCSPGRP, FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR}) {
    rules.add(refuse, "ioctl", {argument_is(1, static_cast<std::uint32_t>(request))});
  }
  // A pair of datagram sockets could still send to any named socket. Raw means the same here.
  for (const std::uint32_t type : {SOCK_DGRAM, SOCK_RAW})
    rules.add(refuse, "socketpair", {argument_is(1, type, 0xF)});
  rules.add(refuse, "prctl", {argument_is(0, PR_SET_PDEATHSIG), {1, SCMP_CMP_NE, SIGKILL, 0}});
  rules.add(refuse, "prlimit64 sched_setaffinity", {{0, SCMP_CMP_NE, 0, 0}});
  rules.add(refuse, "kill rt_sigqueueinfo rt_tgsigqueueinfo", {{0, SCMP_CMP_NE, own_pid, 0}});
  if (forks != Forks::allowed && forks != Forks::by_server) {
    // A compiler's children signal their own threads, and their ids are not known here.
    rules.add(refuse, "tgkill", {{0, SCMP_CMP_NE, own_pid, 0}});
    add_forks(rules, forks == Forks::refused ? refuse : SCMP_ACT_KILL_PROCESS);
  }

  SyscallFilter filter{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                       BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, first_unknown_call, 0, 1),
                       BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS)};
  rules.append_to(filter);
  return filter;
}

SyscallFilter served_filter() {
  Rules rules;
  add_forks(rules, SCMP_ACT_KILL_PROCESS);
  rules.add(SCMP_ACT_KILL_PROCESS, "kill tgkill rt_sigqueueinfo rt_tgsigqueueinfo");
  SyscallFilter filter;
  rules.append_to(filter);
  return filter;
}

bool enter_filter(SyscallFilter& filter) {
  if (filter.empty()) return true;
  for (sock_filter& instruction : filter) {
    if (instruction.k == own_pid) instruction.k = getpid();
  }
  const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace puri
