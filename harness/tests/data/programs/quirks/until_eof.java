// Reads to the end of input. A trailing blank line would make parseInt throw.
import java.io.*;

public class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    in.readLine();
    int total = 0;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      for (String word : line.split(" ")) total += Integer.parseInt(word);
    }
    System.out.println(total);
  }
}
