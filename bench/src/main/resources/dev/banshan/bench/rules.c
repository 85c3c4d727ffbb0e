/* The plain hand-written loops that rule files are compared with. Prints the sum of the values. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long long wythoff(int last) {
  int side = last + 1, *g = calloc((size_t)side * side, sizeof *g);
  int *seen = calloc(3 * side + 1, sizeof *seen), stamp = 0;
  long long sum = 0;
  for (int a = 0; a < side; a++)
    for (int b = 0; b < side; b++) {
      stamp++;
      for (int k = 1; k <= a; k++) seen[g[(a - k) * side + b]] = stamp;
      for (int k = 1; k <= b; k++) seen[g[a * side + b - k]] = stamp;
      for (int k = 1; k <= a && k <= b; k++) seen[g[(a - k) * side + b - k]] = stamp;
      int mex = 0;
      while (seen[mex] == stamp) mex++;
      sum += g[a * side + b] = mex;
    }
  return sum;
}

static long long squares(int last) {
  int *g = calloc(last + 1, sizeof *g), *seen = calloc(last + 2, sizeof *seen);
  long long sum = 0;
  for (int n = 0; n <= last; n++) {
    for (int k = 1; k * k <= n; k++) seen[g[n - k * k]] = n + 1;
    int mex = 0;
    while (seen[mex] == n + 1) mex++;
    sum += g[n] = mex;
  }
  return sum;
}

int main(int count, char **words) {
  if (count != 3) return 2;
  int last = atoi(words[2]);
  printf("%lld\n", strcmp(words[1], "wythoff") == 0 ? wythoff(last) : squares(last));
  return 0;
}
