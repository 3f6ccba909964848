/** Two lands with a few crossings, which small garrisons can hold. By players; chart.ts has the key. */
export const TWIN_LANDS: Readonly<Record<number, readonly string[]>> = {
  2: [
    String.raw`
      a---2
     / \ y \
    A x 3---1
   /       /
  /       /
 /       /
1---3 x B
 \ y \ /
  2---b
`,
  ],
  3: [
    String.raw`
      1---a
     y \ / \
c---2---A   2
|\         /
| \       /
|  \     /
C---1   B
 \ x   / \
  2---b---1
`,
  ],
  4: [
    String.raw`
  A x 2 x B
 / \ / \ / \
1 y a   b y 1
|    \ /    |
|     3     |
|    / \    |
1 y d   c y 1
 \ / \ / \ /
  D x 2 x C
`,
  ],
  5: [
    String.raw`
      2---B
     / y x \
A---a---1---b
 \           \
  2---1---3---2
  |   |       |
  |   |       |
  |   |       |
  e---E   2---c
 /       / z /
2---D---d   C
         \ /
          1
`,
  ],
  6: [
    String.raw`
      1---C---2
     / \   \ /
2---a   B   c
 \ /   / \   \
  A   2---b   3
  |    x /    |
  |     3     |
  |    / x    |
  3   e---2   D
   \   \ /   / \
    f   E   d---2
   / \   \ /
  2---F---1
`,
  ],
  7: [
    String.raw`
B---b---1---c---C
 \ / \   \   \ x \
  1 y 2---2   2---1
 /   /         \ /
a---A           d
 \             /|
  \           / |
   \         /  |
    1   F   D---1
   /   / \     /
  G---2---f   e---E
   \ / z / \ / \ /
    g---1   1---2
`,
  ],
  8: [
    String.raw`
A---2---3---1---d
 \ / \   \ /     \
  a   b   1 x C   D
 /   y \   \ / \ /
1---1---B   c---2
|   |           |
|   |           |
|   |           |
1---1---G   f---2
 \   y /   / \ / \
  h   g   1 x F   E
 / \ /   / \     /
H---2---3---1---e
`,
  ],
};
