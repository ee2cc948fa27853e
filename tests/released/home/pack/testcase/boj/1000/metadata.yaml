title: Add
timeLimitMs: 1500
memoryLimitMb: 64
