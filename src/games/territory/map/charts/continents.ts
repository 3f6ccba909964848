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
    b---B   C---c
   / y /   /   /
  1---2---2---1
 / \   \ / \   \
A---a   3 z 3   d
   /   / \ / \ / \
  2---3---4   2---D
   \ x \ / \ /
    2---1   1---E
   /   / \   \ /
  g---G   F   e
           \   \
            f---2
`,
    String.raw`
    A---2   C---c
     \ x \ / \   \
      a---1---2   1
     /   /   / \ /
    1   B---b---2
   / \         /
  1 y G       1
 / \ /       / \
3   g       e   1
 \ /       / \ / \
  2---F   E   2---d
   \ z \   \ /   /
    2---f---2---D
`,
  ],
  8: [
    String.raw`
1---B       C---1
 \   \     /   /
  a   b   c   d
 /   / \ / \   \
A---2---2---2---D
 \ / \     / \ /
  2 y 3 x 3 y 2
 / \ /     \ / \
H---2---2---2---E
 \   \ / \ /   /
  h   g   f   e
 /   /     \   \
1---G       F---1
`,
    String.raw`
        B
       / \
  A   b---1---1---C
 / \   \ y   z \ /
1---a---2 x 2---c
 \       \ / \
  1       3   d---D
 / \     /     \ /
H---h   3       1
     \ / \       \
  g---2 x 2---e---1
 / \ z   y \   \ /
G---1---1---f   E
         \ /
          F
`,
  ],
};
