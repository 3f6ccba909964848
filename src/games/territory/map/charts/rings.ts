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
2---B   1---C
 \   \ / x /
  A   b   c
   \   \ / \
1---a   2   1
 \   \ / \   \
  G   *---+   d
   \     / \ / \
2---g---* y *   D
 \     /     \   \
  F---f---1---e z 2
               \ /
                E
`,
    String.raw`
A---1---1---2---C
 \ / \     / x /
  a   b---B   c
 / \   \     / \
2   \   \   /   1
 \   \   \ /     \
  G   * z *       D
 /     \   \     /
g-------*---*---d
 \     /     \   \
  1---f       E y 2
       \       \ /
        F---1---e
`,
  ],
  8: [
    String.raw`
    1---1---2---C
   / \     / x /
  a   b---B   c
 / \   \     / \
2 y A   \   /   1
 \   \   \ /   /
  h---*---*   D
   \   \   \   \
    H   *---*---d
   /   / \   \   \
  1   /   \   E y 2
   \ /     \   \ /
    g   F---f   e
   / x /     \ /
  G---2---1---1
`,
    String.raw`
        B---1
         \ x \
  A   2---b   C
 / \ / y /   /
1 z a   1---c---2
 \   \ / \       \
  h---+   *       D
 /     \ / \     /
H       *   +---d
 \       \ / \   \
  2---g---1   e z 1
     /   / y / \ /
    G   f---2   E
     \ x \
      1---F
`,
  ],
};
