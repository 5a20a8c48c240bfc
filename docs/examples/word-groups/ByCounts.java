class Solution {
  public List<List<String>> groupWords(String[] words) {
    Map<String, List<String>> groups = new TreeMap<>();
    for (String word : words) {
      char[] counts = new char[26];
      for (char letter : word.toCharArray()) counts[letter - 'a']++;
      groups.computeIfAbsent(new String(counts), key -> new ArrayList<>()).add(word);
    }
    return new ArrayList<>(groups.values());
  }
}
