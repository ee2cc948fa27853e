def solution(prices: list[int]) -> int:
    """The most that one can gain by buying once and selling later."""
    lowest, best = prices[0], 0
    for price in prices:
        lowest = min(lowest, price)
        best = max(best, price - lowest)
    return best
