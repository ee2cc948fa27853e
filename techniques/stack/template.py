def main() -> None:
    word = input().strip()

    # A list is a stack: append pushes, pop pops, and [-1] is the top.
    # ko: 리스트가 곧 스택이다. append로 넣고 pop으로 꺼내며 [-1]이 맨 위다.
    stack: list[str] = []
    for letter in word:
        if stack and stack[-1] == letter:
            stack.pop()
        else:
            stack.append(letter)
    print("".join(stack) if stack else "-")


main()
