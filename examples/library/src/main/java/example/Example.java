package example;

import dev.banshan.Banshan;
import dev.banshan.Game;
import dev.banshan.Solution;

/** Solves a game from its rules alone, far past any search. */
public final class Example {
  private Example() {}

  public static void main(String[] args) {
    Game doubling = Banshan.rules("game doubling(n)\n  -> (n-p) for p in powers(2, n)");
    Solution solution = doubling.solve("3*10^30");
    System.out.println(solution.outcome() + " " + solution.status());
  }
}
