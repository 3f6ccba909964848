/** One land with many roads, where every start has several fronts. By players; chart.ts has the key. */
export const CONTINENTS: Readonly<Record<number, readonly string[]>> = {
  2: [
    String.raw`
  A---1
 / y / \
a---2---3
 \ x z x \
  3---2---b
   \ / y /
    1---B
`,
  ],
  3: [
    String.raw`
  A---2---b
 / z y x / \
a---1---1 z B
 \ x \ / y /
  2 y 1 x 2
   \ z \ /
    C---c
`,
  ],
  4: [
    String.raw`
        2
       / \
  a---A   B---b
 / \ z y y z / \
4 x 1---3---1 x 4
 \ / z y y z \ /
  d---D   C---c
       \ /
        2
`,
  ],
  5: [
    String.raw`
  a---1---B
 / \   \ / \
A---1   b z 2
 \ / \   \ /
  2---c   1
 / x /   / \
3   C   d---D
 \ /   / y /
  1   2---1
   \ / \ /
    e---E
`,
  ],
  6: [
    String.raw`
2---1---c---C---2
 \ /         \ /
  A   b   2 x 3
 /   / \ / \ / \
a   B   1   E   d
 \ / \ / \ /   /
  3 x 2   e   D
 / \         / \
2---F---f---1---2
`,
  ],
  7: [
    String.raw`
          3 z C
         / \ / \
A---2---b   c---1
 \ / \ /   /   /
  a   B   2---d
 / \ /   / \ / \
1   1---4   D---3
 \     / \     /
  g---2   2---e
   \ / \   x / \
    G   f---1---E
     \ / \ y
      3---F
`,
  ],
  8: [
    String.raw`
4---B       C---4
 \   \     /   /
  a   b   c   d
 / \ / \ / \ / \
A---2---1---2---D
 \ / \     / \ /
  1 x 3 y 3 x 1
 / \ /     \ / \
H---2---1---2---E
 \ / \ / \ / \ /
  h   g   f   e
 /   /     \   \
4---G       F---4
`,
  ],
};
