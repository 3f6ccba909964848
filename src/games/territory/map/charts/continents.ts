/** One land with many roads, where every start has several fronts. By players; chart.ts has the key. */
export const CONTINENTS: Readonly<Record<number, readonly string[]>> = {
  2: [
    String.raw`
    A
   / \
  a x 1---3---2
 / \ z y z \ /
2---3---1 x b
         \ /
          B
`,
    String.raw`
  a---3
 / \ / y
A z 1---2
 \ / x / \
  2---1 z B
   y / \ /
    3---b
`,
    String.raw`
A---2
 \ y \
  a   1---3
 / \ x \ /
3---1   b
     \ y \
      2---B
`,
  ],
  3: [
    String.raw`
  A
 / \
a z 2---1---b
 \ y \ x y z \
  1 x 3---2---B
   \ / x /
    2 y 1
   / z /
  C---c
`,
    String.raw`
  A
 / \
3 y a---2---3
 \ z \ x z y \
  2 x 1---b---B
   \ / x /
    c z 2
   / y /
  C---3
`,
  ],
  4: [
    String.raw`
  A       B
 / \     / \
a z 2---2 z b
 \ y \ / y /
  1 x 3 x 1
 / y / \ y \
d z 2---2 z c
 \ /     \ /
  D       C
`,
    String.raw`
        1
       / \
  A---a   b---B
 / y / \ / \ y \
3 x 4 z 2 z 4 x 3
 \ y \ / \ / y /
  D---d   c---C
       \ /
        1
`,
    String.raw`
        3
       / \
  A---a   b---B
 / y / \ / \ y \
1 z 4 x 2 x 4 z 1
 \ y \ / \ / y /
  D---d   c---C
       \ /
        3
`,
  ],
  5: [
    String.raw`
        B
       / \
  2---b---1---C
   \ /   x \ /
A---1---3   c
 \ y \ / \ / \
  a---1   2 z 1
 /   / \ / \ /
2---e---1---d
     \ / \ /
      E   D
`,
    String.raw`
        3
       / \
  a---2 z 1
 / \ y \ / \
A   1 x b   C
 \ / \ /   / \
  1   B   c---2
   \     /   /
E---e   1---d
 \ / \   \ /
  2---1---D
`,
  ],
  6: [
    String.raw`
A---a---2---b---1
 \ z \ / y /   /
  2---1   B   C
 / \   \   \ x \
f---2---3---2---c
 \ x \   \   \ /
  F   E   1---2
 /   / y / \ z \
1---e---2---d---D
`,
    String.raw`
A---2---b---2---C
 \ x \ / \ / \ /
  a   1   B   c
 / \ / \     / \
1 y 2---3---2 y 1
 \ /     \ / \ /
  f   E   1   d
 / \ / \ / \ x \
F---2---e---2---D
`,
  ],
  7: [
    String.raw`
  a---2---C---1
 / \ / \ /   / \
A x 3   c   d---D
 \ /     \ / \ /
  1---B   3   2
   \ y \     / \
    2---b   1---e
     \ /   / z /
  G---3   3---E
 / \     /
g---1---F
 \ / \ /
  2---f
`,
    String.raw`
  b---2---2---e
 /       /     \
B       c---C   E
 \           \ /
  1---A   D   1
 / y /   / \   \
3   a   d x 2---3
 \ /     \   \
  2       1---4
   \       \
    1       f
   / \     / \
  G---g---2---F
`,
  ],
  8: [
    String.raw`
  B---b   c---C
   \ / \ / \ /
A---1 x 2 x 1---D
 \ / \ / \ / \ /
  a   3---3   d
 /   /     \   \
2---4       4---2
 \   \     /   /
  h   3---3   e
 / \ / \ / \ / \
H---1 x 2 x 1---E
   / \ / \ / \
  G---g   f---F
`,
    String.raw`
1---B       C---1
 \   \     /   /
  A   b   c   D
 /   / \ / \   \
a---1---2---1---d
 \ / \ y y / \ /
  2---3 x 3---2
 / \ / y y \ / \
h---1---2---1---e
 \   \ / \ /   /
  H   g   f   E
 /   /     \   \
1---G       F---1
`,
  ],
};
