"""A fork server, which saves starting Python for every case.

Python imports this module as it starts, before it has read the program. The server stays in the
import, and each child returns from it. So a child goes on exactly as a fresh interpreter would:
the same __main__, stack depth, tracebacks, and shutdown of threads and atexit functions.

src/sandbox/server.cpp is the other end of the socket.
"""

import os
import sys

SOCKET = 3
PR_SET_PDEATHSIG, PR_SET_SECCOMP, SECCOMP_MODE_FILTER, SIGKILL = 1, 22, 2, 9


def send(*numbers: int) -> None:
    os.write(SOCKET, b"".join(number.to_bytes(8, sys.byteorder) for number in numbers))


def end_at_once() -> None:
    """Skips the teardown, for a program whose text shows that nothing in it could matter."""
    if hasattr(sys, "last_value") or sys.stdout is not sys.__stdout__ or sys.stderr is not sys.__stderr__:
        return
    if not sys.stdout.closed and not sys.stderr.closed:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(0)


def serve() -> None:
    for name in os.environ.pop("PURI_MODULES").split():
        __import__(name)
    fresh_modules = set(sys.modules)
    import atexit
    import ctypes
    import gc

    # A child may not fork or signal, as the server may.
    rules = ctypes.create_string_buffer(bytes.fromhex(os.environ.pop("PURI_FILTER")))
    program = (ctypes.c_size_t * 2)(len(rules) // 8, ctypes.addressof(rules))
    prctl = ctypes.CDLL(None).prctl

    sys.path.remove(os.environ.pop("PYTHONPATH"))
    for name in set(sys.modules) - fresh_modules:
        del sys.modules[name]
    # Tearing down the interpreter's own modules would only copy their pages. This runs after the
    # program's atexit functions, and hides those modules from the teardown, which the program's
    # objects still go through.
    kept = {name: sys.modules[name] for name in fresh_modules - {"__main__", "sys", "builtins"}}
    ctypes.pythonapi.Py_IncRef(ctypes.py_object((kept, ctypes)))
    atexit.register(lambda: [sys.modules.pop(name, None) for name in kept])
    # A collection in a child would otherwise copy every page that holds an object. The teardown
    # needs them back, since the program's globals are among them.
    gc.freeze()
    atexit.register(gc.unfreeze)
    if os.environ.pop("PURI_ENDS_PLAINLY", None):
        atexit.register(end_at_once)

    while request := os.read(SOCKET, 4096):
        child = os.fork()
        if child == 0:
            os.close(SOCKET)
            sys.argv += map(os.fsdecode, request.split(b"\0")[1:])
            if prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 and prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, program) == 0:
                return
            os._exit(1)
        send(child)
        _, status, usage = os.wait4(child, 0)
        send(status, int(1000 * (usage.ru_utime + usage.ru_stime)), usage.ru_maxrss)


def main() -> None:
    server = os.getpid()
    try:
        serve()
    finally:
        # Whatever happens, the server itself must never go on to run the program.
        if os.getpid() == server:
            os._exit(1)


main()
