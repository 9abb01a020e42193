// 过河卒, with files, in a class that is not named as its file is.
import java.io.*;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(new File("pawn.in"));
        int n = in.nextInt(), m = in.nextInt(), x = in.nextInt(), y = in.nextInt();
        long[] paths = new long[22];
        paths[1] = 1;
        for (int row = 0; row <= n; row++) {
            for (int col = 0; col <= m; col++) {
                int distance = (row - x) * (row - x) + (col - y) * (col - y);
                paths[col + 1] = distance == 0 || distance == 5 ? 0 : paths[col + 1] + paths[col];
            }
        }
        try (PrintWriter out = new PrintWriter("pawn.out")) {
            out.println(paths[m + 1]);
        }
    }
}
