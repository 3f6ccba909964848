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
    1---2---b---B
   /     \       \
  a       1---c   1
 / \       y / \ /
A---2---d   C---2
    |    \      |
    |     \     |
    |      \    |
    3   1---D   e
   /   /       / \
  1   2 x F   1---E
 / \ / \ / \ /
G---g   f---1
`,
    String.raw`
A---a---2---b---1
 \ /     \ /   / \
  1       B   c   3
   \         / x /
    3---2   C---2
    |   |       |
    |   |       |
    |   |       |
    2   F   E   2
   /   /   / \ y \
  g   f   e---1---d
 / \ /   /     \ /
G---1---2       D
`,
  ],
  8: [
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
    String.raw`
    2---c---C---1
   / \   \ x   z \
  a   3---1---d---D
 / \           \ y
A   1---B       2
 \ / \ /       /
  1---b       /
     /       /
    /       f---1
   /       / \ / \
  2       F---1   E
 y \           \ /
H---h---1---3   e
 \ z   x \   \ /
  1---G---g---2
`,
  ],
};
