/** A ring on which each start has a rival to either side, round a rich centre. By players; chart.ts has the key. */
export const RINGS: Readonly<Record<number, readonly string[]>> = {
  2: [
    String.raw`
  A---2---1
 /     x / \
a   *---*   b
 \ / x     /
  1---2---B
`,
  ],
  3: [
    String.raw`
  a---1---B
 / x   y / \
A---*---* x b
 \ y \ /   /
  1   * y 1
   \ x \ /
    c---C
`,
  ],
  4: [
    String.raw`
    a---2---b
   /    |    \
  A     |     B
 / \    |    / \
2 y 1 x * x 1 y 2
 \ /    |    \ /
  D     |     C
   \    |    /
    d---2---c
`,
  ],
  5: [
    String.raw`
  a---A   b---B
   \   \ / y /
    1---2 z 1---2
   / \  |  /   /
  2   \ | /   C
 /     \|/   /
e       *   c
 \     / \ /
  E   /   1
   \ /   / \
    1---2 x d
         \ /
          D
`,
  ],
  6: [
    String.raw`
      b---B   C
       \ x \ / \
        2---1   c
       /   / \ /
  A---1   /   2
 /   y   /   / \
a   *---+---*   d
 \ /   /   y   /
  2   /   1---D
 / \ /   /
f   1---2
 \ / \ x \
  F   E---e
`,
  ],
  7: [
    String.raw`
            B   c
           / \ / \
  A---2---b   1   C
   \   \         /
    a   \       2
   /     \     / \
  1   +---*   /   d
 /     \ / \ /   /
g       *---*   D
 \     /|\       \
  G   / | \   E z 1
   \ /  |  \ / \ /
    2---1 y 2 x e
         \   \
          f---F
`,
  ],
  8: [
    String.raw`
        b---B
         \ / \
  a---A---2   1---c
   \ /   / \   \ /
    1   /   2   C
   /   /   y \ /
  H   *---+   2---d
 / z / \ x \ / z /
h---2   +---*   D
   / \ y   /   /
  G   2   /   1
 / \   \ /   / \
g---1   2---E---e
     \ / \
      F---f
`,
  ],
};
