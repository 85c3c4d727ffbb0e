package dev.banshan.internal.emit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives each variable of a program a name of its own that the language allows. */
final class Identifiers {
  private static final String OWN_NAMES = "main grundy lost score play RADIX COLUMNS";

  private final Library library;
  private final Set<String> taken = new HashSet<>();
  private final Map<String, String> names = new HashMap<>();

  Identifiers(Library library, String reserved) {
    this.library = library;
    taken.addAll(List.of((reserved + " " + OWN_NAMES).split("\\s+", -1)));
  }

  String of(String key) {
    return names.computeIfAbsent(
        key,
        unused -> {
          String bare = key.replace("#", "");
          // Longer names in capitals, or with underscores, may be macros, classes or tables.
          boolean plain = bare.matches("[a-z][a-zA-Z0-9]*|[A-Z][0-9]?");
          boolean readable = bare.matches("[a-zA-Z][a-zA-Z0-9]*(_[a-zA-Z0-9]+)*");
          String stem = readable ? bare : "x";
          String name = plain ? bare : readable ? bare + "_" : "x";
          for (int n = 1; library.defines(name) || !taken.add(name); n++) {
            name = n == 1 && plain ? stem + "_" : stem + n;
          }
          return name;
        });
  }
}
