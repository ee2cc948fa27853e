import java.io.IOException;
import java.util.StringTokenizer;

public class Main {
  public static void main(String[] args) throws IOException {
    // [read] Index 0 is 12 o'clock; index 2 touches index 6 of the next gear.
    // ko: 0번이 12시이고, 2번 톱니가 오른쪽 톱니바퀴의 6번과 맞닿는다.
    StringTokenizer in = new StringTokenizer(new String(System.in.readAllBytes()));
    int count = Integer.parseInt(in.nextToken());
    String[] gears = new String[count];
    for (int i = 0; i < count; i++) gears[i] = in.nextToken();

    for (int moves = Integer.parseInt(in.nextToken()); moves > 0; moves--) {
      int chosen = Integer.parseInt(in.nextToken()) - 1;
      int direction = Integer.parseInt(in.nextToken());

      // [spread] Decide every direction before any gear turns.
      // ko: 돌리기 전에 모든 톱니바퀴의 방향부터 정한다.
      int[] turns = new int[count];
      turns[chosen] = direction;
      for (int i = chosen; i > 0; i--) {
        if (gears[i - 1].charAt(2) == gears[i].charAt(6)) break;
        turns[i - 1] = -turns[i];
      }
      for (int i = chosen; i + 1 < count; i++) {
        if (gears[i].charAt(2) == gears[i + 1].charAt(6)) break;
        turns[i + 1] = -turns[i];
      }

      // [turn] A turn shifts the teeth by one place.
      // ko: 회전은 톱니를 한 칸씩 미는 것이다.
      for (int i = 0; i < count; i++) {
        String gear = gears[i];
        if (turns[i] == 1) gears[i] = gear.charAt(7) + gear.substring(0, 7);
        if (turns[i] == -1) gears[i] = gear.substring(1) + gear.charAt(0);
      }
    }

    // [score] Count the gears with south at 12 o'clock.
    // ko: 12시가 S극인 톱니바퀴를 센다.
    int answer = 0;
    for (int i = 0; i < count; i++) {
      if (gears[i].charAt(0) == '1') answer += 1;
    }
    System.out.println(answer);
  }
}
