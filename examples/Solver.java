// Breadth-first search, step for step as Mazemates does it. See docs/solvers.md.
//   mazemates run maze.txt --program "java Solver.java"
// System.out is for commands. Print anything else to System.err.
import java.util.*;

public class Solver {
    static final int[][] STEPS = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}}; // north, south, east, west

    public static void main(String[] args) {
        System.out.println("maze");
        Scanner in = new Scanner(System.in);
        int width = in.nextInt(), height = in.nextInt();
        StringBuilder cells = new StringBuilder();
        for (int y = 0; y < height; y++) cells.append(in.next());
        int start = cells.indexOf("S");
        int goal = cells.indexOf("G") < 0 ? start : cells.indexOf("G");

        Queue<Integer> queue = new ArrayDeque<>(List.of(start));
        Map<Integer, Integer> cameFrom = new HashMap<>(Map.of(start, start));
        Set<Integer> visited = new HashSet<>();
        System.out.println("add " + place(start, width));

        while (!queue.isEmpty()) {
            int cell = queue.remove();
            if (cell == goal) break;
            if (!visited.add(cell)) continue;
            System.out.println("visit " + place(cell, width));
            for (int[] step : STEPS) {
                int x = cell % width + step[0], y = cell / width + step[1], next = y * width + x;
                if (x < 0 || y < 0 || x >= width || y >= height) continue;
                if (cells.charAt(next) == '#' || visited.contains(next)) continue;
                cameFrom.putIfAbsent(next, cell);
                queue.add(next);
                System.out.println("add " + place(next, width));
            }
        }

        if (!cameFrom.containsKey(goal)) {
            System.out.println("noTrail");
            return;
        }
        Deque<String> trail = new ArrayDeque<>();
        for (int cell = goal; cell != start; cell = cameFrom.get(cell)) trail.addFirst(place(cell, width));
        System.out.println("trail " + place(start, width) + " " + String.join(" ", trail));
    }

    static String place(int cell, int width) {
        return cell % width + " " + cell / width;
    }
}
