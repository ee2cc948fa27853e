import java.io.*;
import java.util.*;

public class Main {
    static class Team {
        String name;
        int score;

        Team(String name, int score) {
            this.name = name;
            this.score = score;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        List<Team> teams = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            teams.add(new Team(words.nextToken(), Integer.parseInt(words.nextToken())));
        }

        // The higher score comes first, and the name settles a tie.
        // ko: 점수가 높은 쪽이 앞이고, 같으면 이름순이다.
        teams.sort((a, b) -> {
            if (a.score != b.score) return Integer.compare(b.score, a.score);
            return a.name.compareTo(b.name);
        });
        StringBuilder out = new StringBuilder();
        for (Team team : teams) out.append(team.name).append('\n');
        System.out.print(out);
    }
}
