# Bit i of planes[p] is gear i's tooth at place p, so a whole run of gears turns at once.
count = int(input())
rows = [input().strip() for _ in range(count)]
planes = [int("".join(row[place] for row in reversed(rows)), 2) for place in range(8)]
even = sum(1 << i for i in range(0, count, 2))

for _ in range(int(input())):
    number, direction = map(int, input().split())
    chosen = number - 1
    # Bit i is set if the motion cannot pass between gears i and i + 1.
    stops = ~(planes[2] ^ planes[6] >> 1) | 1 << (count - 1)
    first = (stops & ((1 << chosen) - 1)).bit_length()
    above = stops >> chosen
    end = chosen + (above & -above).bit_length()
    run = (1 << end) - (1 << first)
    forward = run & (even if (chosen % 2 == 0) == (direction == 1) else ~even)
    backward = run ^ forward
    planes = [planes[p] & ~run | planes[p - 1] & forward | planes[(p + 1) % 8] & backward for p in range(8)]
print(bin(planes[0]).count("1"))
