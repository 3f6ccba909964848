/** A ring on which each start has a rival to either side, round a rich centre. By players; chart.ts has the key. */
export const RINGS: Readonly<Record<number, readonly string[]>> = {
  2: [
    String.raw`
  2---A---a
 / x       \
1---*---*---1
 \       x /
  b---B---2
`,
    String.raw`
  A---1---2
 /     x / \
a   *---*   b
 \ / x     /
  2---1---B
`,
    String.raw`
  1---A---a
 / x       \
2---*---*---2
 \       x /
  b---B---1
`,
  ],
  3: [
    String.raw`
  a
 / \
A z 1---2---B
 \ y x / y z \
  2---* x 1---b
   \ x \ /
    1 y 2
   / z /
  c---C
`,
    String.raw`
  a---A
 / \   \
2   \   1---2
 \   \ x     \
  1 x *-------b
 /   / x     /
C   /   1---B
 \ /   /
  c---2
`,
  ],
  4: [
    String.raw`
        1
       / \
  A---a   b---B
 / y /     \ y \
2 x 2---*---2 x 2
 \ y \     / y /
  D---d   c---C
       \ /
        1
`,
    String.raw`
    A---2---B
   /    |    \
  a     |     b
 / \    |    / \
2 x 1 y * y 1 x 2
 \ /    |    \ /
  d     |     c
   \    |    /
    D---2---C
`,
    String.raw`
  A       B
 / \     / \
a x 1---1 x b
 \ y     y /
  2---*---2
 / y     y \
d x 1---1 x c
 \ /     \ /
  D       C
`,
  ],
  5: [
    String.raw`
    B
   / \
  1 y b---2
 / \     / \
A   \   /   2
 \   \ /     \
  a   *       c
 /   /|\     /
2   / | \   C
 \ /  |  \ /
  1 x 2   1---D
 / z   \   \ /
E---e---2---d
`,
    String.raw`
        B
       / \
  2---b   2
 / \ /     \
A z 1       C
 \ / \       \
  a   *---1---c
 /     \ / \ /
2 x E---1   2
 \ /   y \ /
  e   D---d
   \ /
    2
`,
  ],
  6: [
    String.raw`
      A---1
     /   / \
    a   B   c---C
   /   /     \ /
  2---b       2
 / \         / \
2 x *---+---* x 2
 \ /         \ /
  2       e---2
 / \     /   /
F---f   E   d
     \ /   /
      1---D
`,
    String.raw`
  1---B
 / \   \
A   \   b---1
 \   \     / \
  a   *   2   C
   \ / \ / \ x \
f---1   +   1---c
 \ x \ / \ / \
  F   2   *   d
   \ /     \   \
    1---e   \   D
         \   \ /
          E---1
`,
  ],
  7: [
    String.raw`
    B---b---1
     \ x     \
  a z 2       2
 / \ / \     / y
1   A   \   C---c
 \       \       \
  1   +---*-------1
 / \   \ / \     /
G---g   *---*   d
     \ /   /   /
      2   2---D
     /     \
    f       E
   / \       \
  F---1---1---e
`,
    String.raw`
        A---1---2
       /         \
      a       B---b
     / \     /   /
    2   \   /   1
   /     \ /   /
  g---*   *   c---C
 /   / \ /   /   /
G   f   +---*   2
 \ / \   \   \ x \
  1   F   \   d---D
   \   \   \   \
    1---2   2 y 1
         \ /   /
          e---E
`,
  ],
  8: [
    String.raw`
A---2---b---1---1
 \ x   /       /
  a   B       c
 / \   \     / \
1   \   \   C   2
 \   \   \ /   /
  H   *---*   d
   \ / \   \ / \
    h   *---*   D
   /   / \   \   \
  2   G   \   \   1
   \ /     \   \ /
    g       F   e
   /       /   x \
  1---1---f---2---E
`,
    String.raw`
A---2---1---1---C
 \ x \ /     y /
  a   b       c
 / \   \     / \
1   \   B   /   2
 \   \ /   /     \
  H   *---*-------d
 /     \   \     /
h-------*---*   D
 \     /   / \   \
  2   /   F   \   1
   \ /     \   \ /
    g       f   e
   / y     / \ x \
  G---1---1---2---E
`,
  ],
};
