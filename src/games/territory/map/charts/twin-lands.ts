/** Two lands with a few crossings, which small garrisons can hold. By players; chart.ts has the key. */
export const TWIN_LANDS: Readonly<Record<number, readonly string[]>> = {
  2: [
    String.raw`
3---2---A
 \ / x /
  1   a
  |   |
  |   |
  |   |
  b   1
 / x / \
B---2---3
`,
    String.raw`
A---a---2
 \ y \ /
  3 x 1
  |   |
  |   |
  |   |
  3 x 1
 / y / \
B---b---2
`,
    String.raw`
  A---a
 / x / \
3---1 y 2
    |   |
    |   |
    |   |
    2 y 1---3
     \ / x /
      b---B
`,
  ],
  3: [
    String.raw`
A---a---2
 \ x   /
  1   1---B
  |   |  /
  |   | /
  |   |/
  2   b---2
 / y     / \
C---c---1---3
`,
    String.raw`
  A---2---3
 /   z y /
a---1   2
     \  |\
      \ | \
       \|  \
    C---2   b
   /   / \ x \
  c---1---1---B
`,
  ],
  4: [
    String.raw`
    A   B
   / \ / \
  a x 2 x b
 /    |    \
1     |     1
|     |     |
|     3     |
|     |     |
1     |     1
 \    |    /
  d x 2 x c
   \ / \ /
    D   C
`,
    String.raw`
  A---1---B
 y \ x x / y
3---a   b---3
|    \ /    |
|     2     |
|    / \    |
3---d   c---3
 y / x x \ y
  D---1---C
`,
  ],
  5: [
    String.raw`
      a---1
     / \ y \
3---2---A   b
 \         / \
  2---E   B---2
  |  /        |
  | /         |
  |/          |
  e           1
 /           /
1---d       c
 x / \     / \
  D---2---2---C
`,
    String.raw`
  1---b
 /     \
1 y a   B
 \ / \   \
  A   2---2---3
     /    |  /
    /     | /
   /      |/
  E   d---2
 /   /     \
e   D       c
 \   \     x \
  1---1---1---C
`,
  ],
  6: [
    String.raw`
  a---2---b---B
 / \ / \ /     \
A   1   2---C y 1
 \ x \  |    \ /
  2   \ |     c
  |    \|     |
  |     3     |
  |     |\    |
  f     | \   2
 / \    |  \ x \
1 y F---2   1   D
 \     / \ / \ /
  E---e---2---d
`,
    String.raw`
  2 x B---2
 / \ /   / \
A   b   c   2
 \   \ / \ / \
  a---1 y C   2
  |  / \     /|
  | /   3   / |
  |/     \ /  |
  2   F y 1---d
   \ / \ / \   \
    2   f   e   D
     \ /   / \ /
      2---E x 2
`,
  ],
  7: [
    String.raw`
    2---c---C
     \       \
  A   2 z b   1---1
 / \ / \ / \ /   /
a---2   B y 1   d
 \             /|
  1           / |
  |          /  |
  |         2---D
  |          \
  1           1
 /             \
g---2---f---F   e
 \ / \   x /   / \
  G   3---1---2---E
`,
    String.raw`
        b   2---c
       / \   \   \
  a---1   B   3   C
 / y   \   \ / x /
A---2---2---2---1
     \ /        |
      3         |
     /|         |
    / |         d
   /  |        / \
  1   2---2---2---D
 / \   \   \
g   F---f   e
 \         z \
  G---2---1---E
`,
  ],
  8: [
    String.raw`
B---2---C---c---1
 \ / \   \     /
  b   3---2---d---D
 / \           \ /
1 x 2           2
 \   \         /
  A---a       /
     /       /
    /       e---E
   /         \   \
  2           2 x 1
 / \           \ /
H---h---2---3   f
   /     \   \ / \
  1---g---G---2---F
`,
    String.raw`
    B   2---C   1
   / \ / \   \ / \
  1 y b   3   c   D
 x \   \   \ /   /
A---a---2   2---d
 \ /            |
  2             |
  |             |
  |             2
  |            / \
  h---2   2---e---E
 /   / \   \   \ x
H   g   3   f y 1
 \ / \   \ / \ /
  1   G---2   F
`,
  ],
};
