// Whatever the codemod moves to zod 4 without a word has to parse and list there as it did under zod 3.
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answersOf, listingOf, MAJORS, takenForSame } from './zod-majors';

const SCHEMAS = Number(process.env.ZOD_SCHEMAS ?? 1000);
const seed = Number(process.env.ZOD_SEED ?? 1);

const oneOf = (text: string): fc.Arbitrary<string> => fc.constantFrom(...text.trim().split(/\s*\n\s*| {2}/));
const chained = (start: fc.Arbitrary<string>, step: fc.Arbitrary<string>, maxLength = 2): fc.Arbitrary<string> =>
  fc.tuple(start, fc.array(step, { maxLength })).map(([first, rest]) => first + rest.join(''));
const filled = (forms: string, ...parts: fc.Arbitrary<string>[]): fc.Arbitrary<string> =>
  fc.tuple(oneOf(forms), ...parts).map(([form, ...texts]) => form.replace(/\$(\d)/g, (_, i) => texts[i - 1]!));

const DEFAULTS = oneOf(`
  undefined  null  true  0  1  -1  0.5  12  Infinity  NaN  ""  "a"  "ab"  " A "  "12"  []  ["a"]  [1]  {}  { a: 1 }
  { a: "a" }  { c: 1 }  () => "a"  () => undefined
`);

const strings = chained(
  oneOf('z.string()  z.coerce.string()'),
  oneOf(`
    .min(2)  .max(2)  .length(1)  .max(undefined)  .nonempty()  .regex(/^a/i)  .email()  .date()  .includes("b")
    .startsWith("a")  .endsWith("b")  .trim()  .toLowerCase()  .toUpperCase()  .uuid()  .describe("d")
  `),
);
const numbers = chained(
  oneOf('z.number()  z.coerce.number()'),
  oneOf(`
    .int()  .min(1)  .max(12)  .gt(0)  .gte(0)  .lt(1)  .lte(12)  .max(NaN)  .positive()  .negative()  .nonnegative()
    .nonpositive()  .finite()  .multipleOf(0.01)  .describe("d")
  `),
  3,
);
const others = oneOf(`
  z.boolean()  z.coerce.boolean()  z.null()  z.any()  z.unknown()  z.literal("a")  z.literal(1)  z.literal(null)
  z.literal(["a"])  z.enum(["a", "ab"])  z.enum(["a", "ab"]).exclude(["a"])  z.enum(["a"]).extract(["b"])
  z.nativeEnum({ A: "a", B: 1 })  z.string({ coerce: true })
`);

const WRAPPERS = oneOf(`
  .optional()  .nullable()  .nullish()  .describe("d")  .array()  .brand()  .readonly()  .refine(v => v !== "a")
  .refine(v => !v || v === "a")  .refine(v => v !== undefined)  .transform(v => v ?? "none")  .transform(v => [v])
  .superRefine((v, c) => { if (v === 1) c.addIssue({ code: "custom" }); })
`);
const OBJECT_METHODS = oneOf(`
  .strict()  .strip()  .passthrough()  .catchall(z.number())  .partial()  .partial({ a: true })  .pick({ a: true })
  .omit({ b: true })  .pick({ c: true })  .extend({ c: z.number().optional() })  .merge(z.object({}))
  .merge(z.strictObject({}))  .describe("d")
`);

function schemas(depth: number): fc.Arbitrary<string> {
  const wrapped = (inner: fc.Arbitrary<string>): fc.Arbitrary<string> =>
    chained(inner, fc.oneof({ arbitrary: WRAPPERS, weight: 3 }, filled('.default($1)', DEFAULTS)));
  const leaves = fc.oneof(strings, numbers, others);
  if (depth === 0) return wrapped(leaves);
  const inner = schemas(depth - 1);
  const objects = filled('z.object({ a: $1 })  z.object({ a: $1, b: $2 })  z.strictObject({ a: $1 })', inner, inner);
  const composed = filled(
    `z.array($1)  z.array($1).min(1)  z.optional($1)  z.nullable($1)  z.lazy(() => $1)  z.union([$1, $2])  $1.or($2)
     $1.pipe($2)  z.record(z.string(), $1)  z.record($1, z.number())
     z.discriminatedUnion("a", [z.object({ a: z.literal(1)$3, b: $1 }), z.object({ a: z.literal("a") })])`,
    inner,
    inner,
    fc.constantFrom('', '.optional()', '.default(1)'),
  );
  return wrapped(fc.oneof(leaves, chained(objects, OBJECT_METHODS), composed));
}

const PRIMITIVES = [
  ...[null, true, 0, 1, -1, 0.5, 0.1 + 0.2, 12, 13, 2 ** 53, -(2 ** 53)],
  ...['', 'a', 'ab', ' A ', '12', 'Infinity', 'a@b.co', '2026-01-02', '12345678-1234-1234-1234-123456789012'],
];
const { value: values } = fc.letrec(tie => ({
  part: fc.oneof({ arbitrary: fc.constantFrom(...PRIMITIVES), weight: 4 }, tie('value')),
  value: fc.oneof(
    fc.array(tie('part'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c', '1'), tie('part'), { maxKeys: 2, noNullPrototype: true }),
  ),
}));
const INPUTS = [
  undefined,
  ...PRIMITIVES,
  [],
  {},
  ...PRIMITIVES.map(a => ({ a })),
  ...fc.sample(values, { seed, numRuns: 30 }),
];

/** A key that holds `undefined` is not told from a missing one, as in JSON. */
const behavioursOf = (field: string): unknown[] =>
  MAJORS.map(z => JSON.parse(JSON.stringify([answersOf(z, field, INPUTS), listingOf(z, field)])));

test('generated schemas that are taken for the same are the same', { timeout: 120_000 }, async () => {
  const fields = [...new Set(fc.sample(fc.oneof(schemas(0), schemas(1), schemas(2)), { seed, numRuns: SCHEMAS }))];
  const same = await takenForSame(fields);
  expect(same.length).toBeGreaterThan(fields.length / 5);
  const wrong = same.filter(field => {
    const [inZod3, inZod4] = behavioursOf(field);
    return !isDeepStrictEqual(inZod3, inZod4);
  });
  expect(wrong.sort((a, b) => a.length - b.length).slice(0, 40)).toEqual([]);
});
