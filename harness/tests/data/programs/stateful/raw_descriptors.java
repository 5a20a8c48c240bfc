// Goes round System.in and System.out to descriptors 0 and 1, and closes both.
import java.io.*;

public class Main {
  public static void main(String[] args) throws IOException {
    try (BufferedReader in = new BufferedReader(new FileReader(FileDescriptor.in));
        PrintWriter out = new PrintWriter(new FileWriter(FileDescriptor.out))) {
      in.readLine();
      int total = 0;
      for (String word : in.readLine().split(" ")) total += Integer.parseInt(word);
      out.println(total);
    }
  }
}
