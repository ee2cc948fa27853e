def letter(n: int) -> str:
    # [lengths] length[k] is the length of S(k). Stop once it holds n.
    # ko: length[k]는 S(k)의 길이다. n을 담을 만큼만 구한다.
    length = [3]
    k = 0
    while length[k] < n:
        k += 1
        length.append(2 * length[k - 1] + k + 3)

    while True:
        side = length[k - 1] if k > 0 else 0
        middle = k + 3
        k -= 1

        # [left] The left part is S(k-1), so n stays as it is.
        # ko: 왼쪽은 S(k-1) 그대로이므로 n도 그대로다.
        if n <= side:
            continue

        # [middle] Only the first letter of the middle is an m.
        # ko: 가운데에서는 첫 글자만 m이다.
        if n <= side + middle:
            return "m" if n == side + 1 else "o"

        # [right] Drop the letters before the right part.
        # ko: 오른쪽 부분 앞에 있는 글자 수를 뺀다.
        n -= side + middle


print(letter(int(input())))
