// Searches as other people lay them out, for the tests of a trace's pictures.

export const MAZE = "3 4\n1101\n1111\n1011\n";
export const ROADS = "5 6\n1 2 4\n1 3 1\n3 2 2\n2 4 5\n3 4 3\n4 5 1\n";

const PYTHON_MAZE = "from collections import deque\nn, m = map(int, input().split())\ngraph = [list(map(int, input())) for _ in range(n)]\n";

// `cellOf` gives the row and the column of an item in the queue.
export const SEARCHES = [
  {
    name: "Main.java",
    cellOf: ({ x, y }) => [y, x],
    code: `import java.util.*;
public class Main {
    static class Point { int d, x, y; Point(int y, int x, int d) { this.y = y; this.x = x; this.d = d; } }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = in.next().toCharArray();
        Queue<Point> q = new LinkedList<>();
        q.add(new Point(0, 0, 1));
        while (!q.isEmpty()) {
            Point p = q.poll();
            for (int[] d : new int[][] {{0, 1}, {1, 0}}) {
                if (p.y + d[0] == n || p.x + d[1] == m) continue;
                if (map[p.y + d[0]][p.x + d[1]] != '1') continue;
                map[p.y + d[0]][p.x + d[1]] = '2';
                q.add(new Point(p.y + d[0], p.x + d[1], p.d + 1));
            }
        }
    }
}`,
  },
  {
    name: "column_first.py",
    cellOf: ([, x, y]) => [y, x],
    code: `${PYTHON_MAZE}q = deque([[1, 0, 0]])
while q:
    d, x, y = q.popleft()
    for a, b in ((x + 1, y), (x, y + 1), (x - 1, y)):
        if 0 <= a < m and b < n and graph[b][a] == 1:
            q.append([d + 1, a, b])
            graph[b][a] = d + 1
for i in range(n):
    for cell in graph[i]:
        print(graph[cell % n])`,
  },
  {
    name: "checks_late.py",
    cellOf: (item) => item,
    code: `${PYTHON_MAZE}stack = [(0, 0)]
while stack:
    r, c = stack.pop()
    if graph[r][c] != 1:
        continue
    graph[r][c] = 2
    if r + 1 < n:
        stack.append((r + 1, c))
    if c + 1 < m:
        stack.append((r, c + 1))`,
  },
  {
    name: "shifts.js",
    cellOf: (item) => item,
    code: `const [head, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const maze = rows.map((row) => [...row].map(Number));
const queue = [[0, 0]];
while (queue.length > 0) {
  const now = queue.shift();
  for (const [r, c] of [[now[0] + 1, now[1]], [now[0], now[1] + 1]]) {
    if (r === maze.length || maze[r][c] !== 1) continue;
    maze[r][c] = 0;
    queue.push([r, c]);
  }
}`,
  },
];

// `edgeOf` gives the edge that the program's loop is at, from its variables.
export const GRAPHS = [
  {
    name: "weight_first.cpp",
    edgeOf: ({ cur, next }) => [cur, next.to, next.cost],
    notes: ["dist"],
    code: `#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
struct Edge { int cost, to; };
vector<Edge> adj[20001];
int dist[20001];
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) {
        int a, b, c;
        scanf("%d %d %d", &a, &b, &c);
        adj[a].push_back({c, b});
    }
    for (int i = 2; i <= n; i++) dist[i] = 1e9;
    priority_queue<pair<int, int>> pq;
    pq.push({0, 1});
    while (!pq.empty()) {
        int cur = pq.top().second;
        pq.pop();
        for (int i = 0; i < (int)adj[cur].size(); i++) {
            Edge next = adj[cur][i];
            if (dist[next.to] <= dist[cur] + next.cost) continue;
            dist[next.to] = dist[cur] + next.cost;
            pq.push({-dist[next.to], next.to});
        }
    }
}`,
  },
  {
    name: "both_ways.py",
    edgeOf: ({ v, w }) => [v, w],
    visited: "check",
    code: `from collections import defaultdict
n, m = map(int, input().split())
g = defaultdict(list)
for _ in range(m):
    a, b, c = map(int, input().split())
    g[a].append(b)
    g[b].append(a)
check = [False] * (n + 1)
def dfs(v):
    check[v] = True
    for w in g[v]:
        if not check[w]:
            dfs(w)
dfs(1)`,
  },
  {
    name: "kruskal.py",
    edgeOf: ({ a, b, c }) => [a, b, c],
    forest: "sets.parent",
    code: `class Sets:
    def __init__(self, n):
        self.parent = list(range(n + 1))
    def find(self, x):
        while self.parent[x] != x:
            x = self.parent[x]
        return x
n, m = map(int, input().split())
edges = sorted((c, a, b) for a, b, c in (map(int, input().split()) for _ in range(m)))
sets = Sets(n)
for c, a, b in edges:
    x, y = sets.find(a), sets.find(b)
    if x != y:
        sets.parent[x] = y`,
  },
  {
    name: "Main.java",
    edgeOf: ({ now, next }) => [now, next],
    visited: "visited",
    code: `import java.util.*;
public class Main {
    static List<List<Integer>> list = new ArrayList<>();
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        for (int i = 0; i <= n; i++) list.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            list.get(in.nextInt()).add(in.nextInt());
            in.nextInt();
        }
        boolean[] visited = new boolean[n + 1];
        Deque<Integer> q = new ArrayDeque<>(List.of(1));
        while (!q.isEmpty()) {
            int now = q.poll();
            for (int next : list.get(now)) {
                if (visited[next]) continue;
                visited[next] = true;
                q.add(next);
            }
        }
    }
}`,
  },
];
