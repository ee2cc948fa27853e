def main() -> None:
    # [read] Each row is a list of digits.
    # ko: 한 행을 숫자의 리스트로 읽는다.
    n, m = map(int, input().split())
    a = [list(map(int, input().strip())) for _ in range(n)]
    b = [list(map(int, input().strip())) for _ in range(n)]

    flips = 0
    for r in range(n - 2):
        for c in range(m - 2):
            # [flip] This is the last window that can change (r, c).
            # ko: (r, c)를 바꿀 수 있는 마지막 기회다.
            if a[r][c] != b[r][c]:
                flips += 1
                for i in range(r, r + 3):
                    for j in range(c, c + 3):
                        a[i][j] = 1 - a[i][j]

    # [check] The last two rows and columns must match by themselves.
    # ko: 마지막 두 행과 두 열은 저절로 맞아야 한다.
    print(flips if a == b else -1)


main()
